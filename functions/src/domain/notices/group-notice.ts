import * as z from 'zod/mini';
import {
  ACTIVE_STATUSES,
  drawResultSchema,
  hasConfirmed,
  isCurrent,
  type Booking,
} from '../bookings/booking';
import { groupSchema, hasEnded } from '../groups/group';
import { shortfallSchema } from '../groups/shortfall';
import { instant, sameMoment } from '../time/instant';
import { givenFields } from './general-notice';

/** What a notice keeps of a group: enough to make sense after the group is gone. Nothing private. */
export const noticeGroupSchema = z.extend(
  z.pick(groupSchema, {
    id: true,
    groupName: true,
    meetingType: true,
    location: true,
    startsAt: true,
    timeZone: true,
    durationMinutes: true,
    revision: true,
    linkRevision: true,
    noteRevision: true,
    drawAt: true,
    price: true,
  }),
  { calledOff: z._default(z.boolean(), false) },
);

export type NoticeGroup = z.infer<typeof noticeGroupSchema>;

/** Whether the time, the length or the place differs. */
export function meetsDifferently(one: NoticeGroup, other: NoticeGroup): boolean {
  const fields = ['durationMinutes', 'meetingType', 'location'] as const;
  return (
    !sameMoment(one.startsAt, other.startsAt) || fields.some((name) => one[name] !== other[name])
  );
}

/** Whether the later meetings of its series went the same way. */
const andLater = z.boolean();

export const newsSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['booked', 'promoted', 'waitlisted', 'turned-away']),
    places: z.number(),
  }),
  z.object({ kind: z.literal('cancelled'), waited: z.boolean(), asked: z.optional(z.boolean()) }),
  z.object({ kind: z.literal('too-large'), maxMembers: z.number(), formerMax: z.number() }),
  z.object({ kind: z.enum(['removed', 'released', 'confirmed', 'requested', 'lapsed']) }),
  z.object({ kind: z.enum(['admitted', 'declined']), message: z.string() }),
  /** `counts` says whether a miss will count in a later draw. */
  z.extend(drawResultSchema, {
    kind: z.literal('drawn'),
    entrants: z.number(),
    maxMembers: z.number(),
    counts: z.boolean(),
  }),
  /** A request is now to be answered in another way, or drawn at another time. */
  z.object({ kind: z.literal('admission') }),
  /** For organisers. */
  z.object({
    kind: z.literal('requests'),
    count: z.number(),
    at: instant,
    decideAt: z.nullable(instant),
  }),
  /** The meeting is offered to those who missed out on the one that is named here. */
  z.object({ kind: z.literal('another-date'), missed: noticeGroupSchema }),
  z.object({
    kind: z.literal('changed'),
    before: noticeGroupSchema,
    newLink: z.boolean(),
    newNote: z.boolean(),
    andLater,
  }),
  z.object({
    kind: z.literal('called-off'),
    reason: z.string(),
    shortfall: z.optional(shortfallSchema),
    andLater,
  }),
  z.object({ kind: z.literal('deleted'), andLater }),
  /** By an operator. */
  z.object({ kind: z.enum(['hidden', 'restored']) }),
  z.object({ kind: z.literal('reminder'), dueAt: instant }),
  z.object({ kind: z.literal('question'), askedAt: instant, answerBy: instant }),
  z.object({
    kind: z.literal('announcement'),
    id: z.string(),
    text: z.string(),
    includeWaiting: z.boolean(),
  }),
]);

export type News = z.infer<typeof newsSchema>;

/** Whether the news is that the group's page has gone. */
export function takesGroupAway({ kind }: News): boolean {
  return kind === 'deleted' || kind === 'hidden';
}

const standingSchema = z.object({
  status: z.enum(ACTIVE_STATUSES),
  places: z.number(),
  /** They answered "Still coming?", and the start has moved too far since. */
  answerLapsed: z.boolean(),
});

/** Where a notice's reader stands with a meeting. */
export type NoticeStanding = z.infer<typeof standingSchema>;

/** Null unless they hold or await a place in a meeting that is still on. */
export function standingOf(
  booking: Booking | undefined,
  meeting: NoticeGroup,
  now: Date,
): NoticeStanding | null {
  if (!isCurrent(booking) || meeting.calledOff || hasEnded(meeting, now)) return null;
  const answerLapsed = booking.confirmedFor !== null && !hasConfirmed(booking, meeting);
  return { status: booking.status, places: booking.places, answerLapsed };
}

/** What one reader is told of one meeting. */
export const noticeItemSchema = z.object({
  meeting: noticeGroupSchema,
  news: newsSchema,
  standing: z._default(z.nullable(standingSchema), null),
  /** Of the member's booking at the time; for an organiser, of the group. */
  bookingRevision: z.number(),
});

export type NoticeItem = z.infer<typeof noticeItemSchema>;

/** A notice about the reader's own groups. Its mail is checked against them when it is sent. */
export const groupNoticeSchema = z.extend(noticeItemSchema, {
  ...givenFields,
  /** The reader's further meetings of a series that went the same way, soonest first. */
  others: z._default(z.array(noticeItemSchema), []),
});

export type GroupNotice = z.infer<typeof groupNoticeSchema>;

export function itemsOf({
  meeting,
  news,
  standing,
  bookingRevision,
  others,
}: GroupNotice): NoticeItem[] {
  return [{ meeting, news, standing, bookingRevision }, ...others];
}
