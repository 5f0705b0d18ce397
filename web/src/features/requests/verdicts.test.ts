import { expect, it } from 'vitest';
import type { Group } from '@domain/groups/group';
import { ENGLISH } from '@domain/language/choose-language';
import type { Outcome } from './api/answer-requests';
import { forecast, reportOf } from './verdicts';

const group = {
  startsAt: new Date('2027-01-12T19:00Z'),
  calledOff: false,
  drawAt: null,
  maxMembers: 5,
  bookedCount: 2,
  waitlistCount: 0,
} as Group;
const before = new Date('2027-01-10');

it('foresees who fits, who waits and who is refused', () => {
  const parties = [2, 2, 1, 1].map((places) => ({ places }));
  expect(forecast(group, parties, before)).toEqual({ waiting: 2, refused: 0 });
  expect(forecast({ ...group, waitlistCount: 199 }, parties, before)).toEqual({
    waiting: 1,
    refused: 1,
  });
  expect(forecast(group, parties, group.startsAt)).toEqual({ waiting: 0, refused: 2 });
  expect(forecast({ ...group, drawAt: before }, parties, before)).toEqual({
    waiting: 0,
    refused: 2,
  });
});

it('takes no credit for what a colleague did, and names who was refused', () => {
  const outcomes: Outcome[] = [
    { userId: 'Ada', changed: true, status: 'booked' },
    { userId: 'Ben', changed: false, status: 'booked' },
    { userId: 'Cy', changed: true, status: 'waitlisted' },
    {
      userId: 'Di',
      changed: false,
      status: 'requested',
      refusal: { code: 'waitlist-full', error: 'Full.' },
    },
  ];
  const parties = outcomes.map(({ userId }) => ({ userId, userName: userId, places: 1 }));
  const { text, complete } = reportOf('admit', outcomes, parties, ENGLISH);
  expect(text).toMatch(
    /^1 request got its place\. 1 request went on the waitlist\. 1 request was answered or withdrawn already.* no room for Di,/,
  );
  expect(complete).toBe(false);
  expect(reportOf('admit', outcomes.slice(0, 1), parties, ENGLISH).complete).toBe(false);
  expect(reportOf('admit', outcomes.slice(0, 1), parties.slice(0, 1), ENGLISH).complete).toBe(true);
});
