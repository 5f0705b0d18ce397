import { expect, it } from 'vitest';
import { seriesSchema } from '@domain/series/series';
import { isToday, todaysMeeting } from '@/entities/series/todays-meeting';
import { seriesTime } from './series-time';

const timeZone = 'Europe/London';

function seriesOf(...meetings: { at: string; rhythmDate?: string; calledOff?: boolean }[]) {
  return seriesSchema.parse({
    id: 's',
    organiserIds: [],
    every: 'week',
    anchor: { startDate: '2027-03-14', index: 0 },
    nextIndex: meetings.length,
    listedId: null,
    createdAt: new Date(0),
    meetings: meetings.map(({ at, rhythmDate = at.slice(0, 10), calledOff = false }, index) => ({
      id: at,
      index,
      startsAt: new Date(at),
      rhythmDate,
      calledOff,
    })),
  });
}

it('takes the time of a series from neither a date moved by hand nor a clock change', () => {
  const usual = { at: '2027-03-21T01:30Z' };
  const moved = { at: '2027-03-26T18:00Z', rhythmDate: '2027-03-28' };
  expect(seriesTime(seriesOf(usual, moved), timeZone)).toBe('01:30');
  expect(seriesTime(seriesOf(usual, { at: '2027-03-28T02:30+01:00' }), timeZone)).toBe('01:30');
  expect(seriesTime(seriesOf(usual, { at: '2027-03-28T09:00+01:00' }), timeZone)).toBe('09:00');
});

it.for([
  ['that morning', '2027-01-12T19:00Z', 120, '2027-01-12T08:00Z', true],
  ['after its end, that night', '2027-01-12T19:00Z', 120, '2027-01-12T23:30Z', true],
  ['just before a start after midnight', '2027-01-13T00:15Z', 120, '2027-01-12T23:45Z', true],
  ['on the second day of a weekend', '2027-01-15T18:00Z', 46 * 60, '2027-01-16T12:00Z', true],
  ['the day before', '2027-01-12T19:00Z', 120, '2027-01-11T19:00Z', false],
  ['the day after', '2027-01-12T19:00Z', 120, '2027-01-13T08:00Z', false],
] as const)('whether a code is for today %s', ([, start, durationMinutes, now, today]) => {
  const meeting = { startsAt: new Date(start), durationMinutes, timeZone };
  expect(isToday(meeting, new Date(now))).toBe(today);
});

it("finds today's meeting: not one called off, nor one that is over while another is to come", () => {
  const like = { startsAt: new Date(0), durationMinutes: 120, timeZone };
  const series = seriesOf(
    { at: '2027-01-12T09:00Z' },
    { at: '2027-01-12T19:00Z' },
    { at: '2027-01-19T19:00Z', calledOff: true },
  );
  const on = (now: string) => todaysMeeting(series, like, new Date(now))?.id;
  expect(on('2027-01-12T18:30Z')).toBe('2027-01-12T19:00Z');
  expect(on('2027-01-19T18:30Z')).toBeUndefined();
});
