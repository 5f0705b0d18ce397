import { useMemo } from 'react';
import { map, of, type Observable } from 'rxjs';
import { ACTIVE_STATUSES, bookingSchema, type Booking } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { bookingsAreDated, storedFormatSchema } from '@domain/storage/stored-format';
import { watchGroupIfOpen } from '@/entities/group/api/watch-group';
import type { BookedGroup } from '@/features/bookings/arrange-bookings';
import { queryOf, type Query } from '@/lib/firebase/query';
import { watchDocument, watchPage } from '@/lib/firebase/watch';
import { combineAll } from '@/lib/live/operators';
import { followItems, type Page, type Paged } from '@/lib/live/pages';
import { combineLive, useLive, type Live } from '@/lib/live/use-live';
import { useLivePages } from '@/lib/live/use-live-pages';

const HELD_OR_LOST: Booking['status'][] = [
  ...ACTIVE_STATUSES,
  'released',
  'removed',
  'declined',
  'lapsed',
  'turned-away',
];

const NONE: Page<BookedGroup> = { items: [], next: null };

/** Bookings with their live groups, and without those whose group is gone or closed to the member. */
export function watchBooked(bookings: Query, pageSize?: number): Observable<Page<BookedGroup>> {
  const withGroup = (booking: Booking): Observable<BookedGroup[]> =>
    watchGroupIfOpen(booking.groupId).pipe(map((group) => (group ? [{ booking, group }] : [])));
  return followItems(watchPage(bookings, bookingSchema, pageSize), (page) =>
    combineAll(page.map(withGroup)).pipe(map((rows) => rows.flat())),
  );
}

/** Whether bookings can be asked for by their end, which they cannot while they are migrated. */
export const whetherDated: Observable<boolean> = watchDocument(
  DOCUMENTS.format(),
  storedFormatSchema,
).pipe(map(bookingsAreDated));

/**
 * A member's bookings that end after a moment, and the rest. Older bookings have no end to ask by
 * until they are migrated, so meanwhile all of them come as the rest, latest booked first.
 */
export function useMyBookings(
  userId: string,
  endsAt: Date,
): Live<[coming: Paged<BookedGroup>, rest: Paged<BookedGroup>]> {
  const format = useLive(whetherDated);
  const dated = format.data;

  const [comingPage = null, restPage = null] = useMemo(() => {
    if (dated === undefined) return [];
    const mine = { userId, status: HELD_OR_LOST };
    if (!dated) return [of(NONE), watchBooked(queryOf(QUERIES.myBookings, mine))];
    const held = { userId, status: ACTIVE_STATUSES, dismissed: false, endsAt };
    return [
      queryOf(QUERIES.myComingBookings, { ...mine, endsAt }),
      queryOf(QUERIES.myPastBookings, held),
    ].map((bookings) => watchBooked(bookings));
  }, [userId, endsAt, dated]);
  const coming = useLivePages(comingPage);
  const rest = useLivePages(restPage);

  return combineLive(coming.data && rest.data && [coming.data, rest.data], [format, coming, rest]);
}
