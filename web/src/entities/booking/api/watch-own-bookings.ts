import { useMemo } from 'react';
import { ACTIVE_STATUSES, bookingSchema, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';
import { useLive } from '@/lib/live/use-live';

/** Room for bookings elsewhere, within the reads that a page may make. */
const SPARE = 3;

/**
 * Someone's bookings from the first of these dates on, about as many as there are dates. Those
 * elsewhere count too, so a very busy person's last ones may be missing.
 */
export function useOwnBookings(userId: string | undefined, dates: Group[]): Booking[] {
  const from = dates[0]?.startsAt.getTime();
  const size = dates.length + SPARE;
  const bookings = useLive(
    useMemo(() => {
      if (userId === undefined || from === undefined) return null;
      const mine = { userId, status: ACTIVE_STATUSES, endsAt: new Date(from) };
      return watchList(queryOf(QUERIES.myComingBookings, mine), bookingSchema, size);
    }, [userId, from, size]),
  );
  return bookings.data ?? [];
}
