import { doc, serverTimestamp, updateDoc, type Firestore } from 'firebase/firestore';
import toast from 'react-hot-toast';
import type { Booking } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { checkInWording as wording } from '@/wording/check-in';

/**
 * Listeners show the mark at once, and Firestore sends it when it can. Until then it lives in
 * this tab's memory, which outlasts a change of page but not closing or reloading: those warn.
 */
export function markCheckedIn(firestore: Firestore, booking: Booking, present: boolean): void {
  const warn = (event: Event): void => event.preventDefault();
  window.addEventListener('beforeunload', warn);

  const stored = doc(firestore, DOCUMENTS.booking(booking.groupId, booking.userId));
  updateDoc(stored, { checkedInAt: present ? serverTimestamp() : null })
    .catch(() => toast.error(`${wording.failed(booking.userName)}. ${wording.refused}`))
    .finally(() => window.removeEventListener('beforeunload', warn));
}
