import type { Firestore } from 'firebase-admin/firestore';
import { myBookings } from '../bookings/my-bookings';
import { bookingSchema, type Booking } from '../../domain/bookings/booking';
import { entrySequence } from '../../domain/groups/calendar-entry';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Group } from '../../domain/groups/group';
import { addTime, DAY } from '../../domain/time/instant';
import { LIMITS } from '../../domain/limits';
import { itemsOf, noticeSchema } from '../../domain/notices/notice';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { toGroup } from '../../platform/firestore/read-documents';
import type { CalendarItem } from './calendar-file';

/** A group as an entry: for anyone, or for the member with this booking. */
export function calendarItem(group: Group, booking?: Booking): CalendarItem {
  const own = booking?.status ?? 'booked';
  const live = own === 'waitlisted' ? 'tentative' : 'confirmed';
  const cancelled = group.calledOff || (own !== 'booked' && own !== 'waitlisted');
  const sequence = entrySequence(group, booking?.revision ?? 0);
  return { meeting: group, status: cancelled ? 'cancelled' : live, sequence };
}

/** A member's latest bookings and their own groups from a month ago, with those that fell through marked as cancelled. */
export async function feedItems(db: Firestore, uid: string, now: Date): Promise<CalendarItem[]> {
  const recent = { organiserIds: uid, startsAt: addTime(now, -30 * DAY) };
  const latest = { limit: LIMITS.feed };
  const ofDeletions = { 'news.kind': 'deleted' };
  const [bookings, groups, deletions] = await Promise.all([
    myBookings(db, uid, bookingSchema.shape.status.options, latest),
    buildQuery(db, QUERIES.myGroupsSince, recent).limit(LIMITS.feed).get(),
    // All that is left of a deleted group is the notice of it.
    buildQuery(db, QUERIES.noticesOfKind, ofDeletions, DOCUMENTS.user(uid))
      .limit(LIMITS.feedDeletions)
      .get(),
  ]);
  return [
    ...bookings.items.map(({ group, booking }) => calendarItem(group, booking)),
    ...groups.docs.map((stored) => calendarItem(toGroup(stored))),
    ...deletions.docs
      .flatMap((stored) => itemsOf(noticeSchema.parse({ ...stored.data(), id: stored.id })))
      .slice(0, LIMITS.feed)
      .map(({ meeting, bookingRevision }): CalendarItem => ({
        meeting,
        sequence: entrySequence(meeting, bookingRevision),
        status: 'cancelled',
      })),
  ];
}
