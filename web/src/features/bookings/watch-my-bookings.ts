import type { Firestore } from 'firebase/firestore';
import { ACTIVE_STATUSES, bookingSchema, type Booking } from '@domain/booking';
import type { Group } from '@domain/group';
import { QUERIES } from '@domain/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import { watchGroup } from '@/lib/firebase/watch-group';
import { chainPages, followItems, type Paged } from '@/lib/live/pages';
import { all, map, type Source } from '@/lib/live/source';

export interface BookedGroup {
  booking: Booking;
  group: Group;
}

/** A member's bookings, each with its live group, and without those whose group is gone. */
export function watchMyBookings(firestore: Firestore, uid: string): Source<Paged<BookedGroup>> {
  const mine = buildQuery(firestore, QUERIES.myBookings, { userId: uid, status: ACTIVE_STATUSES });
  const withGroup = (booking: Booking): Source<BookedGroup[]> =>
    map(watchGroup(firestore, booking.groupId), (group) => (group ? [{ booking, group }] : []));

  return chainPages(
    followItems(watchPage(mine, bookingSchema), (bookings) =>
      map(all(bookings.map(withGroup)), (rows) => rows.flat()),
    ),
  );
}
