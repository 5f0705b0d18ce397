import type { DocumentSnapshot } from 'firebase/firestore';
import { of, type Observable } from 'rxjs';
import { bookingSchema, isUserId, type Booking, type BookingKey } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';

export type Attendee = Booking & {
  /** One of its ticks was changed here, and has not reached the server yet. */
  unsent: boolean;
  /** That tick is the one that checks it in. */
  checkInUnsent: boolean;
};

function toAttendee(snapshot: DocumentSnapshot): Attendee {
  // Without an estimate, a mark would read as null until the server had timed it.
  const booking = bookingSchema.parse(snapshot.data({ serverTimestamps: 'estimate' }));
  const checkInUnsent = booking.checkedInAt !== null && snapshot.get('checkedInAt') === null;
  return { ...booking, unsent: snapshot.metadata.hasPendingWrites, checkInUnsent };
}

export const attendeeReader = { read: toAttendee, worksOffline: true };

/** One booking, whose uid may be any text from a URL; null while there is none. */
export function watchAttendee({ groupId, userId }: BookingKey): Observable<Attendee | null> {
  if (!isUserId(userId)) return of(null);
  return watchDocument(DOCUMENTS.booking(groupId, userId), attendeeReader);
}
