import { Temporal } from 'temporal-polyfill';
import { dateIn } from '../time/wall-clock';
import type { Rhythm, Series, SeriesMeeting } from './series';

/** Whether no later day of its month has the same weekday. */
export function isLastOfMonth(startDate: string): boolean {
  const { day, daysInMonth } = Temporal.PlainDate.from(startDate);
  return day + 7 > daysInMonth;
}

/** Which of its month's such weekdays a date is. A fifth counts as the last, which every month has. */
export function weekOfMonth(startDate: string, last = false): 1 | 2 | 3 | 4 | 'last' {
  if (last && isLastOfMonth(startDate)) return 'last';
  const { day } = Temporal.PlainDate.from(startDate);
  return ([1, 2, 3, 4] as const)[Math.floor((day - 1) / 7)] ?? 'last';
}

/** The date so many beats on. Dates know no clock changes, so the wall-clock time holds. */
export function dateAfter(startDate: string, every: Rhythm, beats: number, last = false): string {
  const first = Temporal.PlainDate.from(startDate);
  if (every !== 'month') return first.add({ weeks: beats * (every === 'week' ? 1 : 2) }).toString();

  const month = first.with({ day: 1 }).add({ months: beats });
  const earliest = month.add({ days: (first.dayOfWeek - month.dayOfWeek + 7) % 7 });
  const week = weekOfMonth(startDate, last);
  const weeks = week === 'last' ? Math.floor((month.daysInMonth - earliest.day) / 7) : week - 1;
  return earliest.add({ weeks }).toString();
}

/** The nearest whole number of beats from one date to a later one, and at least 1. */
export function beatsBetween(from: string, to: string, every: Rhythm): number {
  const [first, second] = [Temporal.PlainDate.from(from), Temporal.PlainDate.from(to)];
  const months = (second.year - first.year) * 12 + second.month - first.month;
  const weeks = first.until(second).days / 7;
  return Math.max(1, Math.round({ week: weeks, fortnight: weeks / 2, month: months }[every]));
}

/** The date that the rhythm gave a meeting which is now on `startDate`. */
export function rhythmDateOf(series: Series, meeting: SeriesMeeting, startDate: string): string {
  const beats = meeting.index - series.anchor.index;
  if (meeting.rhythmDate !== null) return meeting.rhythmDate;
  return beats < 0 ? startDate : dateAfter(series.anchor.startDate, series.every, beats);
}

/** The series with a new anchor. Meetings of format 1 first get the dates that the old one implied. */
export function withAnchor(series: Series, anchor: Series['anchor'], timeZone: string): Series {
  const meetings = series.meetings.map((meeting) => ({
    ...meeting,
    rhythmDate: rhythmDateOf(series, meeting, dateIn(meeting.startsAt, timeZone)),
  }));
  return {
    ...series,
    meetings,
    anchor,
    last: keepsToLast(series) && isLastOfMonth(anchor.startDate),
  };
}

function keepsToLast({ anchor, last }: Series): boolean {
  return weekOfMonth(anchor.startDate, last) === 'last';
}

/**
 * The dates that carry a series on: from `first` if one is chosen, else from after its last meeting
 * and after today. A date that has a meeting is passed over.
 */
export function furtherDates(
  series: Series,
  count: number,
  timeZone: string,
  now: Date,
  first?: string,
): string[] {
  const taken = series.meetings.map(({ startsAt }) => dateIn(startsAt, timeZone));
  const inRhythm = series.meetings.map((one, at) => rhythmDateOf(series, one, taken[at] ?? ''));
  const latest = (dates: string[]) => dates.toSorted().at(-1) ?? series.anchor.startDate;
  const from = first ?? latest(inRhythm);
  const after = first
    ? ''
    : latest([from, ...taken, dateIn(now, timeZone), series.skipUntil ?? '']);

  const dates: string[] = [];
  for (let beats = 0; dates.length < count; beats += 1) {
    const date = dateAfter(from, series.every, beats, keepsToLast(series));
    // A date past the year 9999 is written with a sign, and sorts first.
    if ((date > after || date.startsWith('+')) && !taken.includes(date)) dates.push(date);
  }
  return dates;
}
