import { doc, updateDoc } from 'firebase/firestore';
import { DOCUMENTS } from '@domain/storage/documents';
import { database } from '@/lib/firebase/firestore';

export function markRead(uid: string, noticeId: string): Promise<void> {
  return updateDoc(doc(database(), DOCUMENTS.notice(uid, noticeId)), { read: true });
}
