import type { Firestore } from 'firebase-admin/firestore';

/** Twenty random letters and digits. */
export function newId(db: Firestore): string {
  return db.collection('ids').doc().id;
}
