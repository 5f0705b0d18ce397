import type { Firestore } from 'firebase-admin/firestore';
import { BOOKING_STATUSES, isActive, type Booking } from '../../domain/bookings/booking';
import { ENTRY_STATUS_OF, entrySequence } from '../../domain/groups/calendar-entry';
import { writeFeedDetails } from '../../domain/groups/feed-details';
import type { Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import { isHidden } from '../../domain/moderation/hiding';
import { groupNoticeSchema, itemsOf } from '../../domain/notices/group-notice';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { addTime, DAY } from '../../domain/time/instant';
import { readActor } from '../../platform/auth/authorise';
import type { CalendarItem } from '../../platform/calendar/calendar-file';
import { buildQuery } from '../../platform/firestore/build-query';
import { readSeriesOf, toGroup } from '../../platform/firestore/read-documents';
import { myBookings } from '../bookings/my-bookings';
import { clubDates } from '../clubs/club-dates';
import { organisedGroups } from '../groups/list-groups';

/** A group as an entry: for anyone, or for the member with this booking. */
export function calendarItem(group: Group, booking?: Booking): CalendarItem {
  const live = ENTRY_STATUS_OF[isActive(booking) ? booking.status : 'booked'];
  const cancelled = group.calledOff || (booking !== undefined && !isActive(booking));
  const sequence = entrySequence(group, booking?.revision ?? 0);
  const details = booking ? undefined : writeFeedDetails(group);
  return { meeting: group, status: cancelled ? 'cancelled' : live, sequence, details };
}

/** Entries that also give the rhythm of each series, which an import would otherwise have to guess. */
export async function dateItems(db: Firestore, groups: Group[]): Promise<CalendarItem[]> {
  const series = await readSeriesOf(db, groups);
  return groups.map((group) => ({
    ...calendarItem(group),
    details: writeFeedDetails(group, series.get(group.seriesId)),
  }));
}

const FROM_BEFORE_MS = 30 * DAY;

/** A club's dates from a month ago, as this person may see them. */
export async function clubItems(
  db: Firestore,
  clubId: string,
  person: { uid: string } | null,
  now: Date,
): Promise<CalendarItem[]> {
  const actor = person && (await readActor(db, db, person, clubId));
  const { items } = await clubDates(db, clubId, actor, 'coming', addTime(now, -FROM_BEFORE_MS), {
    limit: LIMITS.feed,
  });
  return dateItems(db, items);
}

/** A member's latest bookings and their own groups from a month ago, with those that fell through marked as cancelled. */
export async function feedItems(db: Firestore, uid: string, now: Date): Promise<CalendarItem[]> {
  const organised = await organisedGroups(db, uid, addTime(now, -FROM_BEFORE_MS));
  const latest = { limit: LIMITS.feed };
  const ofDeletions = { 'news.kind': 'deleted' };
  const [bookings, groups, deletions] = await Promise.all([
    myBookings(db, uid, BOOKING_STATUSES, latest),
    organised.limit(LIMITS.feed).get(),
    // All that is left of a deleted group is the notice of it.
    buildQuery(db, QUERIES.noticesOfKind, ofDeletions, DOCUMENTS.user(uid))
      .limit(LIMITS.feedDeletions)
      .get(),
  ]);
  // An organiser may have booked too. Their club's date stands whatever became of that booking.
  const shown = groups.docs.map(toGroup).filter((group) => !isHidden(group));
  const own = new Map(shown.map((group) => [group.id, calendarItem(group)]));
  const booked = bookings.items.map(({ group, booking }) => {
    const item = calendarItem(group, booking);
    const { status } = own.get(group.id) ?? item;
    own.delete(group.id);
    return { ...item, status };
  });
  return [
    ...booked,
    ...own.values(),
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
