import { Temporal } from 'temporal-polyfill';
import type { Rhythm, Series } from './series';

/** Which of its month's such weekdays a date is. A fifth counts as the last, which every month has. */
export function weekOfMonth(startDate: string): 1 | 2 | 3 | 4 | 'last' {
  const { day } = Temporal.PlainDate.from(startDate);
  return ([1, 2, 3, 4] as const)[Math.floor((day - 1) / 7)] ?? 'last';
}

/** The date so many beats on. Dates know no clock changes, so the wall-clock time holds. */
export function dateAfter(startDate: string, every: Rhythm, beats: number): string {
  const first = Temporal.PlainDate.from(startDate);
  if (every !== 'month') return first.add({ weeks: beats * (every === 'week' ? 1 : 2) }).toString();

  const month = first.with({ day: 1 }).add({ months: beats });
  const earliest = month.add({ days: (first.dayOfWeek - month.dayOfWeek + 7) % 7 });
  const week = weekOfMonth(startDate);
  const weeks = week === 'last' ? Math.floor((month.daysInMonth - earliest.day) / 7) : week - 1;
  return earliest.add({ weeks }).toString();
}

type Pattern = Pick<Series, 'every' | 'anchor' | 'nextIndex'>;

export function dateOfMeeting({ every, anchor }: Pattern, index: number): string {
  return dateAfter(anchor.startDate, every, index - anchor.index);
}

/** The dates that carry a series on, leaving out any up to today, for one that had lapsed. */
export function furtherDates(
  series: Pattern,
  count: number,
  timeZone: string,
  now: Date,
): { index: number; startDate: string }[] {
  const today = Temporal.Instant.fromEpochMilliseconds(now.getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDate();
  let first = series.nextIndex;
  while (Temporal.PlainDate.compare(dateOfMeeting(series, first), today) <= 0) first += 1;
  return Array.from({ length: count }, (_, beats) => ({
    index: first + beats,
    startDate: dateOfMeeting(series, first + beats),
  }));
}
