import { useMemo } from 'react';
import { bookingSchema } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';
import { useLive } from '@/lib/live/use-live';

/** A group does not count them, and has them even after it has stopped taking requests. */
export function useAnyDeclined(groupId: string): boolean {
  const { data } = useLive(
    useMemo(() => {
      const declined = queryOf(
        QUERIES.attendees,
        { status: ['declined'] },
        DOCUMENTS.group(groupId),
      );
      return watchList(declined, bookingSchema, 1);
    }, [groupId]),
  );
  return Boolean(data?.length);
}
