import { expect, test } from 'vitest';
import { dateAfter } from './series-dates';

test.for([
  ['week', '2027-12-21 2027-12-28 2028-01-04'],
  ['fortnight', '2028-02-15 2028-02-29 2028-03-14'],
  // The second Tuesday, the fourth Sunday even where there is a fifth, and the last Wednesday.
  ['month', '2027-03-09 2027-04-13 2027-05-11 2027-06-08'],
  ['month', '2027-03-28 2027-04-25 2027-05-23'],
  ['month', '2027-03-31 2027-04-28 2027-05-26 2027-06-30'],
] as const)('every %s: %s', ([every, listed]) => {
  const dates = listed.split(' ');
  expect(dates.map((_, beats) => dateAfter(dates[0], every, beats))).toEqual(dates);
});
