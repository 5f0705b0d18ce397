import { doc, setDoc } from 'firebase/firestore';
import type { MailTopic } from '@domain/notices/preferences';
import { DOCUMENTS } from '@domain/storage/documents';
import { database } from '@/lib/firebase/firestore';

export function setMailPreference(uid: string, topic: MailTopic, wanted: boolean): Promise<void> {
  return setDoc(doc(database(), DOCUMENTS.preferences(uid)), { [topic]: wanted }, { merge: true });
}
