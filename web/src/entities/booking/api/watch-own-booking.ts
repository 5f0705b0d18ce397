import { map, type Observable } from 'rxjs';
import { bookingSchema, type Booking, type BookingKey } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';

/**
 * It is found by query, not by path: the emulator can report a new document late, and a listener
 * on its path then takes it for missing for good.
 */
export function watchOwnBooking({ groupId, userId }: BookingKey): Observable<Booking | null> {
  const mine = queryOf(QUERIES.ownBooking, { userId }, DOCUMENTS.group(groupId));
  return watchList(mine, bookingSchema, 1).pipe(map(([booking = null]) => booking));
}
