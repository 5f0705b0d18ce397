import type { Rhythm, Series } from '@domain/series/series';
import { weekOfMonth } from '@domain/series/series-dates';
import { seriesWording as wording } from '@/wording/series';

/** "Monthly on the second Tuesday"; just "Monthly" while there is no date. */
export function describeRhythm(every: Rhythm, startDate: string | null, last = false): string {
  if (!startDate) return wording.every[every];
  const weekday = wording.weekdays[new Date(startDate).getUTCDay()] ?? '';
  const day =
    every === 'month' ? wording.nthWeekday(weekOfMonth(startDate, last), weekday) : weekday;
  return wording.onWeekday(wording.every[every], day);
}

/** The rhythm of a series, when it is carried on from this date. */
export function describeSeries({ every, anchor, last }: Series, startDate: string): string {
  return describeRhythm(every, startDate, weekOfMonth(anchor.startDate, last) === 'last');
}
