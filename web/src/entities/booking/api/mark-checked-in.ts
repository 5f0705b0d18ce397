import { doc, serverTimestamp, updateDoc } from 'firebase/firestore';
import toast from 'react-hot-toast';
import type { Booking } from '@domain/bookings/booking';
import type { Translate } from '@domain/language/messages';
import { DOCUMENTS } from '@domain/storage/documents';
import { database } from '@/lib/firebase/firestore';

/**
 * Listeners show the mark at once, and Firestore sends it when it can. Until then it lives in
 * this tab's memory, which outlasts a change of page but not closing or reloading: those warn.
 */
export function markCheckedIn(booking: Booking, present: boolean, t: Translate): void {
  const warn = (event: Event): void => event.preventDefault();
  window.addEventListener('beforeunload', warn);

  const stored = doc(database(), DOCUMENTS.booking(booking.groupId, booking.userId));
  updateDoc(stored, { checkedInAt: present ? serverTimestamp() : null })
    .catch(() => toast.error(t('checkIn.failed', { name: booking.userName })))
    .finally(() => window.removeEventListener('beforeunload', warn));
}
