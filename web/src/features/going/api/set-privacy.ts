import { doc, setDoc } from 'firebase/firestore';
import { DOCUMENTS } from '@domain/storage/documents';
import { database } from '@/lib/firebase/firestore';

export function setHideWhenGoing(uid: string, hideWhenGoing: boolean): Promise<void> {
  return setDoc(doc(database(), DOCUMENTS.privacy(uid)), { hideWhenGoing }, { merge: true });
}
