import { expect, it } from 'vitest';
import { ENGLISH } from '@domain/language/choose-language';
import type { BookedGroup } from './arrange-bookings';
import { explainDraw } from './explain-draw';

function explain(status: string, draw: object, seriesId: string | null = 'tuesdays') {
  const booked = {
    group: { seriesId, clubId: null, admission: 'turns', draw: { entrants: 40 } },
    booking: { status, draw: { rank: 27, missed: 0, rebooked: false, ...draw } },
  };
  return explainDraw(booked as BookedGroup, ENGLISH.t);
}

it.each([
  ['booked', { result: 'booked', missed: 2 }, /missed the last 2\..*As you got a place/],
  ['booked', { result: 'waitlisted' }, /missed none\..*got a place since/],
  ['waitlisted', { result: 'waitlisted', missed: 1 }, /the last one\..*Unless a place comes free/],
  ['waitlisted', { result: 'waitlisted', left: 1 }, /only 1 place was left, which is too few/],
  ['turned-away', { result: 'turned-away' }, /This miss puts you further ahead/],
])('tells a member who is %s after %j why, and what follows', (status, draw, why) => {
  expect(explain(status, draw)?.rank).toContain('number 27 of 40');
  expect(explain(status, draw)?.why).toMatch(why);
});

it('promises nothing for next time where no series or club keeps turns', () => {
  expect(explain('waitlisted', { result: 'waitlisted' }, null)?.why).toMatch(
    /^The lot alone decided[^.]*\.$/,
  );
});

it('says nothing to someone who has left and come back', () => {
  expect(explain('waitlisted', { result: 'booked', rebooked: true })).toBeNull();
});
