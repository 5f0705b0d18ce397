import { useMemo } from 'react';
import { bookingSchema } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';
import { useLive } from '@/lib/live/use-live';

export type ClosedStatus = 'declined' | 'lapsed';

/** A group does not count them, and has them even after it has stopped taking requests. */
export function useAnyClosed(groupId: string, status: ClosedStatus): boolean {
  const { data } = useLive(
    useMemo(() => {
      const closed = queryOf(QUERIES.attendees, { status: [status] }, DOCUMENTS.group(groupId));
      return watchList(closed, bookingSchema, 1);
    }, [groupId, status]),
  );
  return Boolean(data?.length);
}
