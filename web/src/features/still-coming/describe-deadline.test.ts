import { expect, it } from 'vitest';
import { ENGLISH } from '@domain/language/choose-language';
import { describeDeadline } from './describe-deadline';

const answerBy = new Date('2027-03-20T16:00Z');

it('names the deadline until it comes, and then says that it has passed', () => {
  const before = describeDeadline(
    answerBy,
    'America/Denver',
    new Date('2027-03-20T15:59Z'),
    ENGLISH,
  );
  expect(before).toContain('Answer by Sat, Mar 20, 2027 at 10:00 AM (Denver time)');
  expect(describeDeadline(answerBy, 'America/Denver', answerBy, ENGLISH)).toContain('has passed');
});
