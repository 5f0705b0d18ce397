import type { Firestore } from 'firebase/firestore';
import {
  bookingSchema,
  removalSchema,
  type Booking,
  type BookingKey,
} from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import type { Group } from '@domain/groups/group';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchList } from '@/lib/firebase/watch';
import { both, map, type Source } from '@/lib/live/source';

export interface Own {
  /** Null, too, once they have taken it off their lists. */
  booking: Booking | null;
  /** Whether the organiser has barred them from the group, or from its series. */
  removed: boolean;
}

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

const toOwn = (booking: Booking | null, removed: boolean): Own => ({
  booking: booking?.dismissed ? null : booking,
  removed,
});

/** A member's own records of one group. */
export function watchOwn(
  firestore: Firestore,
  { id, seriesId }: Pick<Group, 'id' | 'seriesId'>,
  userId: string,
): Source<Own> {
  const bookings = watchOwnBooking(firestore, { groupId: id, userId });
  if (!seriesId) return map(bookings, (booking) => toOwn(booking, booking?.status === 'removed'));
  // A series keeps one list for all its meetings, and letting someone back changes only that.
  const bars = buildQuery(firestore, QUERIES.ownRemoval, { userId }, DOCUMENTS.series(seriesId));
  return map(both(bookings, watchList(bars, removalSchema, 1)), ([booking, [bar]]) =>
    toOwn(booking, bar !== undefined),
  );
}
