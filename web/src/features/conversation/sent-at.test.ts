import { expect, test } from 'vitest';
import { ENGLISH } from '@domain/language/choose-language';
import { sentAt } from './sent-at';

test.each([
  // The page's clock stands at the start of the minute.
  ['2027-03-20T12:00:40Z', 'Just now'],
  ['2027-03-20T11:01Z', '59 min ago'],
  ['2027-03-19T12:01Z', '23 h ago'],
  ['2027-03-19T12:00Z', 'Mar 19, 9:00 PM'],
  ['2026-03-19T12:00Z', 'Mar 19, 2026'],
])('a message of %s was sent "%s"', (sent, expected) => {
  const now = new Date('2027-03-20T12:00Z');
  expect(sentAt(new Date(sent), now, 'Asia/Tokyo', ENGLISH)).toBe(expected);
});
