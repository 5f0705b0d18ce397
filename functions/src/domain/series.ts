import * as z from 'zod/mini';
import { groupStatus } from './group';
import { instant } from './instant';

export const RHYTHMS = ['week', 'fortnight', 'month'] as const;

export type Rhythm = (typeof RHYTHMS)[number];

/** `series/{id}` with its id. Anyone may read it. */
export const seriesSchema = z.object({
  id: z.string(),
  organiserIds: z.array(z.string()),
  every: z.enum(RHYTHMS),
  /** The dates follow from this one: that of the first meeting, or of the last that moved them. */
  anchor: z.object({ startDate: z.string(), index: z.number() }),
  nextIndex: z.number(),
  /** Soonest first. `index` counts beats of the rhythm, whatever was moved or deleted. */
  meetings: z.array(
    z.object({ id: z.string(), index: z.number(), startsAt: instant, calledOff: z.boolean() }),
  ),
  listedId: z.nullable(z.string()),
  createdAt: instant,
});

export type Series = z.infer<typeof seriesSchema>;

export type SeriesMeeting = Series['meetings'][number];

/** The next meeting that is not called off. */
export function nextMeeting({ meetings }: Series, now: Date): SeriesMeeting | undefined {
  return meetings.find((meeting) => groupStatus(meeting, now) === 'upcoming');
}

/** The meeting that stands for the series in lists, and that its address opens. */
export function leadingMeeting(series: Series, now: Date): SeriesMeeting | undefined {
  return nextMeeting(series, now) ?? series.meetings.at(-1);
}
