import type { Firestore } from 'firebase/firestore';
import type { ActiveStatus, Booking } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { attendeeReader, type Attendee } from '@/entities/booking/api/watch-attendee';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import { chainPages, type Paged } from '@/lib/live/pages';
import { map, type Source } from '@/lib/live/source';

/** A club's whole list fits on the first page. */
const PAGE_SIZE = 100;

/** People who join the line in one moment are told apart by their tickets. */
const byTicket = (first: Booking, second: Booking): number =>
  (first.ticket ?? 0) - (second.ticket ?? 0);

/** Those booked, or those waiting, in the order that they came. Once open, it needs no signal. */
export function watchAttendees(
  firestore: Firestore,
  groupId: string,
  status: ActiveStatus,
): Source<Paged<Attendee>> {
  const everyone = buildQuery(
    firestore,
    QUERIES.attendees,
    {
      status: [status],
    },
    DOCUMENTS.group(groupId),
  );
  const pages = chainPages(watchPage(everyone, attendeeReader, PAGE_SIZE));
  return map(pages, (list) => ({ ...list, items: list.items.toSorted(byTicket) }));
}
