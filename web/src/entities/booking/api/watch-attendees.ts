import { useMemo } from 'react';
import type { Booking } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { useLivePages } from '@/lib/live/use-live-pages';
import { attendeeReader, type Attendee } from './watch-attendee';

/** A club's whole list fits on the first page. */
const PAGE_SIZE = 100;

/** People who join the line in one moment are told apart by their tickets. */
const byTicket = (first: Booking, second: Booking): number =>
  (first.ticket ?? 0) - (second.ticket ?? 0);

/** Those of one status, in the order that they came. Once open, it needs no signal. */
export function useAttendees(groupId: string, status: Booking['status']): Live<Paged<Attendee>> {
  const { data, ...state } = useLivePages(
    useMemo(() => {
      const group = DOCUMENTS.group(groupId);
      const everyone = queryOf(QUERIES.attendees, { status: [status] }, group);
      return watchPage(everyone, attendeeReader, PAGE_SIZE);
    }, [groupId, status]),
  );
  const unsorted = data?.items;
  const items = useMemo(() => unsorted?.toSorted(byTicket), [unsorted]);
  return { ...state, data: data && items && { ...data, items } };
}
