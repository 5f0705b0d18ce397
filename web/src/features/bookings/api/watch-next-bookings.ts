import { useMemo, useState } from 'react';
import { distinctUntilChanged, of, switchMap, type Observable } from 'rxjs';
import { ACTIVE_STATUSES } from '@domain/bookings/booking';
import { hasEnded } from '@domain/groups/group';
import { QUERIES } from '@domain/storage/queries';
import { arrangeBookings, type BookedGroup } from '@/features/bookings/arrange-bookings';
import { queryOf } from '@/lib/firebase/query';
import { switchMapOverlapping } from '@/lib/live/operators';
import type { Page } from '@/lib/live/pages';
import { useLive, type Live } from '@/lib/live/use-live';
import { watchBooked, whetherDated } from './watch-my-bookings';

/** More than one, because they come by their end, and the next is the first to start. */
const PAGE = 3;
/** A further page is read only if every group so far is called off. */
const MOST_PAGES = 4;

/** `further`: none among those that were read, but the member has more. */
export type NextBookings = { first: BookedGroup; later: BookedGroup[] } | 'none' | 'further';

function firstOn(
  pages: Observable<Page<BookedGroup>>,
  now: Date,
  pagesLeft: number,
): Observable<NextBookings> {
  return pages.pipe(
    switchMapOverlapping(({ items, next }): Observable<NextBookings> => {
      const [first, ...later] = arrangeBookings(items, now).coming.filter(
        ({ group }) => !group.calledOff,
      );
      if (first) return of({ first, later: later.slice(0, PAGE - 1) });
      if (!next) return of('none');
      return pagesLeft > 1 ? firstOn(next.source, now, pagesLeft - 1) : of('further');
    }),
  );
}

function watchNextBookings(userId: string, now: Date): Observable<NextBookings> {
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

/** A member's soonest bookings in groups that are still on and have not ended. */
export function useNextBookings(uid: string, now: Date): Live<NextBookings> {
  // Asking anew each minute would cost reads, so that waits until the first one's group has ended.
  const [askedAt, setAskedAt] = useState(now);
  const next = useLive(useMemo(() => watchNextBookings(uid, askedAt), [uid, askedAt]));
  const { data } = next;
  if (typeof data === 'object' && hasEnded(data.first.group, now) && askedAt < now) setAskedAt(now);
  return next;
}
