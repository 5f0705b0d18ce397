import type { Firestore } from 'firebase-admin/firestore';
import { BOOKING_STATUSES, isActive, isWaiting, type Booking } from '../../domain/bookings/booking';
import { entrySequence } from '../../domain/groups/calendar-entry';
import type { Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import { groupNoticeSchema, itemsOf } from '../../domain/notices/group-notice';
import { organisedBy } from '../../domain/permissions';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { addTime, DAY } from '../../domain/time/instant';
import type { CalendarItem } from '../../platform/calendar/calendar-file';
import { buildQuery } from '../../platform/firestore/build-query';
import { toGroup } from '../../platform/firestore/read-documents';
import { myBookings } from '../bookings/my-bookings';

/** A group as an entry: for anyone, or for the member with this booking. */
export function calendarItem(group: Group, booking?: Booking): CalendarItem {
  const live = isWaiting(booking) ? 'tentative' : 'confirmed';
  const cancelled = group.calledOff || (booking !== undefined && !isActive(booking));
  const sequence = entrySequence(group, booking?.revision ?? 0);
  return { meeting: group, status: cancelled ? 'cancelled' : live, sequence };
}

/** A member's latest bookings and their own groups from a month ago, with those that fell through marked as cancelled. */
export async function feedItems(db: Firestore, uid: string, now: Date): Promise<CalendarItem[]> {
  const recent = { ...organisedBy(uid), startsAt: addTime(now, -30 * DAY) };
  const latest = { limit: LIMITS.feed };
  const ofDeletions = { 'news.kind': 'deleted' };
  const [bookings, groups, deletions] = await Promise.all([
    myBookings(db, uid, BOOKING_STATUSES, latest),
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
      .flatMap((stored) => itemsOf(groupNoticeSchema.parse({ ...stored.data(), id: stored.id })))
      .slice(0, LIMITS.feed)
      .map(({ meeting, bookingRevision }): CalendarItem => ({
        meeting,
        sequence: entrySequence(meeting, bookingRevision),
        status: 'cancelled',
      })),
  ];
}
