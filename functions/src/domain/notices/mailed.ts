import * as z from 'zod/mini';
import { ENTRY_STATUS_OF, ENTRY_STATUSES, entrySequence } from '../groups/calendar-entry';
import { listEntry } from '../storage/list-entry';
import { addTime, DAY, instant } from '../time/instant';
import { noticeGroupSchema, type News, type NoticeItem } from './group-notice';

/** `users/{uid}/mailed/{groupId}`: what a member has been mailed about a group. */
export const mailedSchema = z.object({
  /** The calendar entry that they hold. */
  entry: z.nullable(
    z.object({ meeting: noticeGroupSchema, status: z.enum(ENTRY_STATUSES), sequence: z.number() }),
  ),
  /** The meeting as the latest mail stated it. A reminder, say, has no entry but gives the time. */
  stated: z._default(z.nullable(noticeGroupSchema), null),
  /** The revision of their booking when they were last told that it began or ended. */
  toldRevision: z.number(),
  /** The mails of the last day, oldest first. */
  sent: z.array(listEntry({ noticeId: z.string(), kind: z.string(), at: instant })),
  /** By the real clock. Until then no other mail about this group goes to them, so none overtakes. */
  sendingUntil: z.nullable(instant),
});

export type Mailed = z.infer<typeof mailedSchema>;

export const NEVER_MAILED: Mailed = {
  entry: null,
  stated: null,
  toldRevision: -1,
  sent: [],
  sendingUntil: null,
};

/** News that a booking has begun or ended. */
const TURNING: readonly News['kind'][] = [
  'booked',
  'promoted',
  'waitlisted',
  'requested',
  'admitted',
  'drawn',
  'declined',
  'lapsed',
  'turned-away',
  'cancelled',
  'removed',
  'released',
  'called-off',
  'deleted',
  'hidden',
  'restored',
];

/** The calendar entry that goes with an item, if a calendar should follow its news. */
export function entryFor(item: NoticeItem, { entry }: Mailed): Mailed['entry'] {
  const { meeting, news, standing, bookingRevision } = item;
  if (news.kind !== 'changed' && !TURNING.includes(news.kind)) return null;
  // Once a group is deleted, the notice's copy of it may be older than what was mailed.
  const sequence = Math.max(entrySequence(meeting, bookingRevision), entry?.sequence ?? 0);
  const status = standing ? ENTRY_STATUS_OF[standing.status] : 'cancelled';
  const outdone = sequence === entry?.sequence && status !== entry.status;
  return { meeting, status, sequence: outdone ? sequence + 1 : sequence };
}

export function afterMailing(
  mailed: Mailed,
  noticeId: string,
  item: NoticeItem,
  now: Date,
): Mailed {
  const { kind } = item.news;
  return {
    entry: entryFor(item, mailed) ?? mailed.entry,
    stated: item.meeting,
    toldRevision: TURNING.includes(kind) ? item.bookingRevision : mailed.toldRevision,
    sent: [...mailed.sent.filter(({ at }) => at > addTime(now, -DAY)), { noticeId, kind, at: now }],
    sendingUntil: null,
  };
}
