import type { Rhythm } from '@domain/series';
import { weekOfMonth } from '@domain/series-dates';
import { seriesWording as wording } from '@/wording/series';

/** "Monthly on the second Tuesday"; just "Monthly" while there is no date. */
export function describeRhythm(every: Rhythm, startDate: string | null): string {
  if (!startDate) return wording.every[every];
  const weekday = wording.weekdays[new Date(startDate).getUTCDay()] ?? '';
  const day = every === 'month' ? wording.nthWeekday(weekOfMonth(startDate), weekday) : weekday;
  return wording.onWeekday(wording.every[every], day);
}
