import { doc, setDoc, type Firestore } from 'firebase/firestore';
import type { MailTopic } from '@domain/notices/preferences';
import { DOCUMENTS } from '@domain/storage/documents';

export function setMailPreference(
  firestore: Firestore,
  uid: string,
  topic: MailTopic,
  wanted: boolean,
): Promise<void> {
  return setDoc(doc(firestore, DOCUMENTS.preferences(uid)), { [topic]: wanted }, { merge: true });
}
