import { expect, it } from 'vitest';
import { byNearness } from './by-nearness';

const meetings = [1, 8, 15, 22].map((day) => ({ day, startsAt: new Date(2027, 2, day, 19) }));
const days = (minutes: number, now: Date) =>
  byNearness(meetings, minutes, now).map(({ day }) => day);

it('leads with the meeting under way, and ends with the oldest', () => {
  expect(days(120, new Date(2027, 2, 15, 20))).toEqual([15, 22, 8, 1]);
});

it('counts a meeting as past from its end, however long it is', () => {
  expect(days(120, new Date(2027, 2, 15, 21))).toEqual([22, 15, 8, 1]);
  expect(days(46 * 60, new Date(2027, 2, 17, 12))).toEqual([15, 22, 8, 1]);
});
