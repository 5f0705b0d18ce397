import { expect, test } from 'vitest';
import { ENGLISH } from '@domain/language/choose-language';
import { viewerTime } from './viewer-time';

const group = { startsAt: new Date('2027-04-27T17:30:00Z'), timeZone: 'Europe/Berlin' };

test.each([
  ['a zone not known yet', undefined, null],
  ['the same zone', 'Europe/Berlin', null],
  ['another zone with the same clock', 'Europe/Madrid', null],
  ['another time that day', 'Asia/Kathmandu', '11:15 PM'],
  ['another day', 'Asia/Tokyo', 'Apr 28, 2:30 AM'],
])('a viewer in %s', (_, zone, expected) => {
  expect(viewerTime(group, zone, ENGLISH.format)).toBe(expected);
});
