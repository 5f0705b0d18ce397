import type { Language } from '@domain/language/language';
import type { Rhythm, Series } from '@domain/series/series';
import { weekOfMonth } from '@domain/series/series-dates';

/** "Monthly on the second Tuesday"; just "Monthly" while there is no date. */
export function describeRhythm(
  every: Rhythm,
  startDate: string | null,
  { t, format }: Language,
  last = false,
): string {
  if (!startDate) return t(`series.every.${every}`);
  const weekday = format.weekday(new Date(startDate), 'UTC');
  return t(`series.onWeekday.${every}`, { weekday, week: String(weekOfMonth(startDate, last)) });
}

/** The rhythm of a series, when it is carried on from this date. */
export function describeSeries(
  { every, anchor, last }: Series,
  startDate: string,
  language: Language,
): string {
  return describeRhythm(every, startDate, language, weekOfMonth(anchor.startDate, last) === 'last');
}
