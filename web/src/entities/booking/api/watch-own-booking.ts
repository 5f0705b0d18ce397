import type { Firestore } from 'firebase/firestore';
import { bookingSchema, type Booking, type BookingKey } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchList } from '@/lib/firebase/watch';
import { map, type Source } from '@/lib/live/source';

/**
 * It is found by query, not by path: the emulator can report a new document late, and a listener
 * on its path then takes it for missing for good.
 */
export function watchOwnBooking(
  firestore: Firestore,
  { groupId, userId }: BookingKey,
): Source<Booking | null> {
  const mine = buildQuery(firestore, QUERIES.ownBooking, { userId }, DOCUMENTS.group(groupId));
  return map(watchList(mine, bookingSchema, 1), ([booking = null]) => booking);
}
