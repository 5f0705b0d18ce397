import { expect, test } from 'vitest';
import { ENGLISH } from '@domain/language/choose-language';
import { timeAgo } from './time-ago';

test.each([
  ['2027-03-20T12:00:40Z', 'just now'],
  ['2027-03-20T11:59:01Z', 'just now'],
  ['2027-03-20T11:59:00Z', '1 minute ago'],
  ['2027-03-19T12:00:01Z', '23 hours ago'],
  ['2027-03-17T12:00:00Z', '3 days ago'],
  ['2027-01-10T12:00:00Z', '2 months ago'],
  ['2026-03-01T12:00:00Z', '1 year ago'],
])('%s is %s', (moment, words) => {
  expect(timeAgo(moment, new Date('2027-03-20T12:00:00Z'), ENGLISH)).toBe(words);
});
