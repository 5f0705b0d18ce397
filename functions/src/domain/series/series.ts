import * as z from 'zod/mini';
import { groupSchema, groupStatus, isUpcoming, type Group } from '../groups/group';
import { isHidden } from '../moderation/hiding';
import { listEntry } from '../storage/list-entry';
import { instant } from '../time/instant';

export const RHYTHMS = ['week', 'fortnight', 'month'] as const;

export type Rhythm = (typeof RHYTHMS)[number];

/** `series/{id}` with its id. Anyone may read it, unless it is for a club's members or hidden. */
export const seriesSchema = z.object({
  id: z.string(),
  organiserIds: z.array(z.string()),
  clubId: groupSchema.shape.clubId,
  visibility: groupSchema.shape.visibility,
  awaitsApproval: groupSchema.shape.awaitsApproval,
  hiddenWith: groupSchema.shape.hiddenWith,
  /** It adds dates by itself to have this many to come. 0 when it does not. */
  keepAhead: z._default(z.number(), 0),
  /** While it does: the latest date of the rhythm whose meeting was deleted, and must not come back. */
  skipUntil: z._default(z.nullable(z.string()), null),
  every: z.enum(RHYTHMS),
  /** For a monthly series: on the last such weekday of the month, even where that is the fourth. */
  last: z._default(z.boolean(), false),
  /** A date of the present rhythm: of the first meeting, or of the last that moved the others. */
  anchor: z.object({ startDate: z.string(), index: z.number() }),
  nextIndex: z.number(),
  /** Soonest first. */
  meetings: z.array(
    listEntry({
      id: z.string(),
      index: z.number(),
      startsAt: instant,
      calledOff: z.boolean(),
      /** The date that the rhythm gave it. In format 1 that follows from `anchor` and `index`. */
      rhythmDate: z._default(z.nullable(z.string()), null),
    }),
  ),
  listedId: z.nullable(z.string()),
  importKey: groupSchema.shape.importKey,
  createdAt: instant,
});

export type Series = z.infer<typeof seriesSchema>;

export type SeriesMeeting = Series['meetings'][number];

/** The next meeting that is not called off. */
export function nextMeeting({ meetings }: Series, now: Date): SeriesMeeting | undefined {
  return meetings.find((meeting) => isUpcoming(meeting, now));
}

/** The meeting that stands for the series in lists, and that its address opens. */
export function leadingMeeting(series: Series, now: Date): SeriesMeeting | undefined {
  return nextMeeting(series, now) ?? series.meetings.at(-1);
}

/** How many dates a series that keeps itself going is short of. */
export function datesShort(series: Series, now: Date): number {
  if (isHidden(series)) return 0;
  const { keepAhead, meetings } = series;
  return Math.max(0, keepAhead - meetings.filter((meeting) => isUpcoming(meeting, now)).length);
}

/** The one meaning of "this and all later ones": by date. Empty if the meeting is not there. */
export function thisAndLater({ meetings }: Series, id: string): SeriesMeeting[] {
  const first = meetings.find((meeting) => meeting.id === id);
  return first ? [first, ...meetings.filter(({ startsAt }) => startsAt > first.startsAt)] : [];
}

/** Which of "this and all later ones" a change reaches. `named` is true of "this". */
export function isReachedBy(
  change: 'edit' | 'call-off' | 'delete',
  meeting: Pick<Group, 'startsAt' | 'durationMinutes' | 'calledOff'>,
  named: boolean,
  now: Date,
): boolean {
  const status = groupStatus(meeting, now);
  if (change === 'delete' || status === 'upcoming') return true;
  return change === 'edit' && (status === 'happening' || (status === 'done' && named));
}
