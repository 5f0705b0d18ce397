import type { Firestore, Query } from 'firebase/firestore';
import { ACTIVE_STATUSES, bookingSchema, type Booking } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { bookingsAreDated, storedFormatSchema } from '@domain/storage/stored-format';
import { watchGroup } from '@/entities/group/api/watch-group';
import type { BookedGroup } from '@/features/bookings/arrange-bookings';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchDocument, watchPage } from '@/lib/firebase/watch';
import { chainPages, followItems, type Paged } from '@/lib/live/pages';
import { all, both, distinct, follow, just, map, type Source } from '@/lib/live/source';

const HELD_OR_LOST: Booking['status'][] = [...ACTIVE_STATUSES, 'released', 'removed'];

const NONE: Paged<BookedGroup> = { items: [], showMore: null, loadingMore: false };

/** Bookings with their live groups, and without those whose group is gone. */
function watchBooked(firestore: Firestore, bookings: Query): Source<Paged<BookedGroup>> {
  const withGroup = (booking: Booking): Source<BookedGroup[]> =>
    map(watchGroup(firestore, booking.groupId), (group) => (group ? [{ booking, group }] : []));
  return chainPages(
    followItems(watchPage(bookings, bookingSchema), (page) =>
      map(all(page.map(withGroup)), (rows) => rows.flat()),
    ),
  );
}

/**
 * A member's bookings that end after a moment, and the rest. Older bookings have no end to ask by
 * until they are migrated, so meanwhile all of them come as the rest, latest booked first.
 */
export function watchMyBookings(
  firestore: Firestore,
  userId: string,
  endsAt: Date,
): Source<[coming: Paged<BookedGroup>, rest: Paged<BookedGroup>]> {
  const mine = { userId, status: HELD_OR_LOST };
  const held = { userId, status: ACTIVE_STATUSES, dismissed: false, endsAt };
  const every = buildQuery(firestore, QUERIES.myBookings, mine);
  const coming = buildQuery(firestore, QUERIES.myComingBookings, { ...mine, endsAt });
  const past = buildQuery(firestore, QUERIES.myPastBookings, held);

  const format = watchDocument(firestore, DOCUMENTS.format(), storedFormatSchema);
  return follow(distinct(map(format, bookingsAreDated)), (dated) =>
    dated
      ? both(watchBooked(firestore, coming), watchBooked(firestore, past))
      : both(just(NONE), watchBooked(firestore, every)),
  );
}
