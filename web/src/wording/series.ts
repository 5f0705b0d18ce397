import type { Rhythm } from '@domain/series/series';

const ORDINALS = { 1: 'first', 2: 'second', 3: 'third', 4: 'fourth', last: 'last' };

export const seriesWording = {
  every: { week: 'Weekly', fortnight: 'Fortnightly', month: 'Monthly' } satisfies Record<
    Rhythm,
    string
  >,
  onWeekday: (rhythm: string, weekday: string): string => `${rhythm} on ${weekday}`,
  nthWeekday: (week: keyof typeof ORDINALS, weekday: string): string =>
    `the ${ORDINALS[week]} ${weekday}`,
  weekdays: ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'],
  preview: 'Dates',
  pastGap: (date: string, skipped: string, actual: string): string =>
    `On ${date} the clocks skip ${skipped}, so that meeting starts at ${actual}.`,
  scopes: { one: 'This meeting only', later: 'This and all later ones' },
  dates: 'Meetings of the series',
  intro: 'Each date has its own places, and is booked by itself.',
  calledOff: (date: string): string => `${date}, called off`,
  showAll: (count: number): string => `Show all ${count} dates`,
  share: 'Share the series',
  next: (date: string): string => `Next meeting: ${date}`,
  failed: 'This series could not be loaded',
};
