import { expect, it } from 'vitest';
import { byNearness } from './by-nearness';

it('leads with the meeting under way, and ends with the oldest', () => {
  const meetings = [1, 8, 15, 22].map((day) => ({ day, startsAt: new Date(2027, 2, day, 19) }));
  const sorted = byNearness(meetings, new Date(2027, 2, 15, 20));
  expect(sorted.map(({ day }) => day)).toEqual([15, 22, 8, 1]);
});
