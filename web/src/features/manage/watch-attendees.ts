import type { DocumentSnapshot, Firestore } from 'firebase/firestore';
import {
  bookingSchema,
  isUserId,
  type ActiveStatus,
  type Booking,
  type BookingKey,
} from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchDocument, watchPage } from '@/lib/firebase/watch';
import { chainPages, type Paged } from '@/lib/live/pages';
import { just, map, type Source } from '@/lib/live/source';

/** A club's whole list fits on the first page. */
const PAGE_SIZE = 100;

export interface Attendee extends Booking {
  /** Its check-in mark was changed here, and has not reached the server yet. */
  unsent: boolean;
}

function toAttendee(snapshot: DocumentSnapshot): Attendee {
  // Without an estimate, a mark would read as null until the server had timed it.
  const booking = bookingSchema.parse(snapshot.data({ serverTimestamps: 'estimate' }));
  return { ...booking, unsent: snapshot.metadata.hasPendingWrites };
}

const attendee = { read: toAttendee, worksOffline: true };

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
  const pages = chainPages(watchPage(everyone, attendee, PAGE_SIZE));
  return map(pages, (list) => ({ ...list, items: list.items.toSorted(byTicket) }));
}

/** One booking, whose uid may be any text from a URL; null while there is none. */
export function watchAttendee(
  firestore: Firestore,
  { groupId, userId }: BookingKey,
): Source<Attendee | null> {
  if (!isUserId(userId)) return just(null);
  return watchDocument(firestore, DOCUMENTS.booking(groupId, userId), attendee);
}
