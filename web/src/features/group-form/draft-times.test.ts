import { expect, it } from 'vitest';
import { endTimeOf, minutesUntil, suggestedStart } from './draft-times';

const evening = {
  startDate: '2027-03-20',
  time: '19:00',
  timeZone: 'Europe/Madrid',
  durationMinutes: '120',
};

it('suggests a week from the day that it is in the zone', () => {
  const now = new Date('2027-12-28T20:00Z');
  expect(suggestedStart('UTC', now)).toEqual({ startDate: '2028-01-04', time: '19:00' });
  expect(suggestedStart('Asia/Tokyo', now).startDate).toBe('2028-01-05');
});

it.each([
  ['the same evening', {}, '21:30', 150],
  ['past midnight', {}, '00:00', 300],
  ['a whole day later', {}, '19:00', 1440],
  ['over a clock change', { startDate: '2027-03-27' }, '04:00', 480],
  ['after a day of 25 hours', { startDate: '2027-10-30', durationMinutes: '1500' }, '21:00', 120],
  ['on the third day', { durationMinutes: '3000' }, '20:00', 2940],
  ['without a date', { startDate: '' }, '20:00', 60],
])('goes between a duration and an end %s', (_, change, end, minutes) => {
  const typed = { ...evening, ...change };
  expect(minutesUntil(end, typed)).toBe(minutes);
  expect(endTimeOf({ ...typed, durationMinutes: String(minutes) })).toBe(end);
});

it('has no end while a field is half typed', () => {
  expect(endTimeOf({ ...evening, time: '' })).toBe('');
  expect(endTimeOf({ ...evening, durationMinutes: '1e99' })).toBe('');
  expect(endTimeOf({ ...evening, startDate: '0002-03-20' })).toBe('21:00');
  expect(minutesUntil('', evening)).toBeNull();
});
