import { largestGroup } from '../group-by';
import type { Rhythm } from '../series/series';
import { weekOfMonth } from '../series/series-dates';
import { DAY } from '../time/instant';

export interface FoundRhythm {
  every: Rhythm;
  last: boolean;
  /** Those of the dates that keep to it. */
  dates: Set<string>;
}

const dayOf = (date: string) => Date.parse(date) / DAY;

/** Which beat of a rhythm a date is on, and where within that beat. */
function placeOf(date: string, every: Rhythm, last: boolean): { beat: number; within: string } {
  const day = dayOf(date);
  if (every === 'month') {
    const beat = Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
    return { beat, within: `${day % 7} ${weekOfMonth(date, last)}` };
  }
  const days = every === 'week' ? 7 : 14;
  return { beat: Math.floor(day / days), within: String(day % days) };
}

function keepingTo(dates: string[], every: Rhythm, last: boolean): string[] {
  const places = dates.map((date) => ({ date, ...placeOf(date, every, last) }));
  const most = largestGroup(places, ({ within }) => within);
  const gaps = most.slice(1).map(({ beat }, at) => beat - (most[at]?.beat ?? 0));
  const regular = gaps.filter((gap) => gap === 1).length * 2 >= gaps.length && !gaps.includes(0);
  return regular && most.length * 3 > dates.length * 2 ? most.map(({ date }) => date) : [];
}

/**
 * The rhythm that over two thirds of these dates keep to, missing a beat in at most half their
 * gaps. It goes by the dates and not by a rule, because Meetup and Luma list each date by itself.
 */
export function findRhythm(dates: string[], preferLast: boolean): FoundRhythm | null {
  const sorted = dates.toSorted();
  const rhythms = [
    ['week', false],
    ['fortnight', false],
    ['month', preferLast],
    ['month', !preferLast],
  ] as const;
  const [best] = rhythms
    .map(([every, last]) => ({ every, last, dates: new Set(keepingTo(sorted, every, last)) }))
    .sort((one, other) => other.dates.size - one.dates.size);
  if (!best || best.dates.size < 2) return null;
  const [first = ''] = best.dates;
  return { ...best, last: best.last && weekOfMonth(first, true) === 'last' };
}
