import { distinctUntilChanged, of, switchMap, type Observable } from 'rxjs';
import { ACTIVE_STATUSES } from '@domain/bookings/booking';
import { QUERIES } from '@domain/storage/queries';
import { arrangeBookings, type BookedGroup } from '@/features/bookings/arrange-bookings';
import { queryOf } from '@/lib/firebase/query';
import { switchMapOverlapping } from '@/lib/live/operators';
import type { Page } from '@/lib/live/pages';
import { watchBooked, whetherDated } from './watch-my-bookings';

/** More than one, because they come by their end, and the next is the first to start. */
const PAGE = 3;
/** A further page is read only if every group so far is called off. */
const MOST_PAGES = 4;

/** `further`: none among those that were read, but the member has more. */
export type NextBooking = BookedGroup | 'none' | 'further';

function firstOn(
  pages: Observable<Page<BookedGroup>>,
  now: Date,
  pagesLeft: number,
): Observable<NextBooking> {
  return pages.pipe(
    switchMapOverlapping(({ items, next }): Observable<NextBooking> => {
      const found = arrangeBookings(items, now).coming.find(({ group }) => !group.calledOff);
      if (found || !next) return of(found ?? 'none');
      return pagesLeft > 1 ? firstOn(next.source, now, pagesLeft - 1) : of('further');
    }),
  );
}

/** A member's soonest booking in a group that is still on and has not ended by `now`. */
export function watchNextBooking(userId: string, now: Date): Observable<NextBooking> {
  const mine = { userId, status: ACTIVE_STATUSES };
  return whetherDated.pipe(
    distinctUntilChanged(),
    switchMap((dated) => {
      // Until bookings have their end, the latest made are the likeliest.
      const [bookings, size, pages] = dated
        ? [queryOf(QUERIES.myComingBookings, { ...mine, endsAt: now }), PAGE, MOST_PAGES]
        : [queryOf(QUERIES.myBookings, mine), PAGE * MOST_PAGES, 1];
      return firstOn(watchBooked(bookings, size), now, pages);
    }),
  );
}
