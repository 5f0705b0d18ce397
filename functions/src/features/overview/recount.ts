import {
  FieldValue,
  type DocumentReference,
  type Firestore,
  type SetOptions,
} from 'firebase-admin/firestore';
import { DOCUMENTS } from '../../domain/storage/documents';

/** A transaction or a batch. */
interface Writes {
  set: (document: DocumentReference, data: object, options: SetOptions) => unknown;
}

/**
 * Tells a member's open Overview to count again. A count cannot be listened to, and listening to
 * all that it counts would cost a read for each.
 */
export function markRecount(db: Firestore, writes: Writes, uid: string): void {
  writes.set(db.doc(DOCUMENTS.user(uid)), { recount: FieldValue.increment(1) }, { merge: true });
}
