import type { Firestore } from 'firebase/firestore';
import { combineLatest, map, type Observable } from 'rxjs';
import { removalSchema, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { watchOwnBooking } from '@/entities/booking/api/watch-own-booking';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchList } from '@/lib/firebase/watch';

export interface Own {
  /** Null, too, once they have taken it off their lists. */
  booking: Booking | null;
  /** Whether the organiser has barred them from the group, or from its series. */
  removed: boolean;
}

const toOwn = (booking: Booking | null, removed: boolean): Own => ({
  booking: booking?.dismissed ? null : booking,
  removed,
});

/** A member's own records of one group. */
export function watchOwn(
  firestore: Firestore,
  { id, seriesId }: Pick<Group, 'id' | 'seriesId'>,
  userId: string,
): Observable<Own> {
  const bookings = watchOwnBooking(firestore, { groupId: id, userId });
  if (!seriesId)
    return bookings.pipe(map((booking) => toOwn(booking, booking?.status === 'removed')));
  // A series keeps one list for all its meetings, and letting someone back changes only that.
  const bars = buildQuery(firestore, QUERIES.ownRemoval, { userId }, DOCUMENTS.series(seriesId));
  return combineLatest([bookings, watchList(bars, removalSchema, 1)]).pipe(
    map(([booking, [bar]]) => toOwn(booking, bar !== undefined)),
  );
}
