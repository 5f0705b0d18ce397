import { expect, test } from 'vitest';
import { ENGLISH } from '../language/choose-language';
import { canonicalTimeZone } from './time-zone';
import { momentOf, readDate, readTime } from './wall-clock';

test.for([
  ['2027-03-20', '10:00', 'America/Denver', '2027-03-20T16:00'],
  ['2027-01-01', '00:10', 'Asia/Kathmandu', '2026-12-31T18:25'],
  ['2027-07-01', '23:00', 'America/St_Johns', '2027-07-02T01:30'],
  // The clocks show 02:30 twice that night.
  ['2027-10-31', '02:30', 'Europe/Berlin', '2027-10-31T00:30'],
])('%s %s in %s is %sZ', ([startDate, time, timeZone, utc]) => {
  expect(momentOf({ startDate, time, timeZone })).toEqual(new Date(`${utc}Z`));
});

test('a time that the clocks skip is refused', () => {
  expect(() =>
    momentOf({ startDate: '2027-10-03', time: '02:15', timeZone: 'Australia/Lord_Howe' }),
  ).toThrow(
    expect.objectContaining({
      reason: { id: 'input.timeSkipped', values: expect.objectContaining({ time: '02:15' }) },
    }),
  );
});

test('dates, times and zones are read as people type them', () => {
  expect(['2028-2-29', '2027-02-29', '03/04/2027'].map(readDate)).toEqual([
    '2028-02-29',
    null,
    null,
  ]);
  expect(['9:05', '19:00:00', '7pm', '12:60'].map(readTime)).toEqual([
    '09:05',
    '19:00',
    null,
    null,
  ]);
  expect(['utc', 'EUROPE/MADRID', 'Asia/Kathmandu', '+01:00', ''].map(canonicalTimeZone)).toEqual([
    'UTC',
    'Europe/Madrid',
    'Asia/Kathmandu',
    null,
    null,
  ]);
});

test('a moment is written with its zone', () => {
  expect(ENGLISH.format.moment(new Date('2027-07-02T01:30Z'), 'America/St_Johns')).toBe(
    'Thu, Jul 1, 2027 at 11:00 PM (St Johns time)',
  );
});
