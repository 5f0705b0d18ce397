import type { Rhythm } from '@domain/series';

const ORDINALS = { 1: 'first', 2: 'second', 3: 'third', 4: 'fourth', last: 'last' };

export const rhythmWording = {
  every: { week: 'Weekly', fortnight: 'Fortnightly', month: 'Monthly' } satisfies Record<
    Rhythm,
    string
  >,
  onWeekday: (rhythm: string, weekday: string): string => `${rhythm} on ${weekday}`,
  nthWeekday: (week: keyof typeof ORDINALS, weekday: string): string =>
    `the ${ORDINALS[week]} ${weekday}`,
  weekdays: ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'],
  preview: 'Dates',
  scopes: { one: 'This meeting only', later: 'This and all later ones' },
};
