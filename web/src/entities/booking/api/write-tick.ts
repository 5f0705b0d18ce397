import { doc, serverTimestamp, updateDoc } from 'firebase/firestore';
import toast from 'react-hot-toast';
import type { BookingKey } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { database } from '@/lib/firebase/firestore';

/**
 * Listeners show the tick at once, and Firestore sends it when it can. Until then it lives in
 * this tab's memory, which outlasts a change of page but not closing or reloading: those warn.
 */
export function writeTick(
  { groupId, userId }: BookingKey,
  field: 'checkedInAt' | 'paidAt',
  ticked: boolean,
  failed: string,
): void {
  const warn = (event: Event): void => event.preventDefault();
  window.addEventListener('beforeunload', warn);

  const stored = doc(database(), DOCUMENTS.booking(groupId, userId));
  updateDoc(stored, { [field]: ticked ? serverTimestamp() : null })
    .catch(() => toast.error(failed))
    .finally(() => window.removeEventListener('beforeunload', warn));
}
