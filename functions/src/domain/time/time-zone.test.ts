import { expect, test } from 'vitest';
import { canonicalTimeZone, currentZoneName } from './time-zone';

test('a zone typed loosely gets its current name, and a stored former name stays as it is', () => {
  expect(
    ['europe/kyiv', 'ASIA/KOLKATA', 'Europe/Kyiv', 'Europe/Kiev'].map(canonicalTimeZone),
  ).toEqual(['Europe/Kyiv', 'Asia/Kolkata', 'Europe/Kyiv', 'Europe/Kiev']);
});

test('a current name means the same zone as the former one', () => {
  const resolved = (timeZone: string) =>
    new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
  const zones = Intl.supportedValuesOf('timeZone');
  expect(zones.map(currentZoneName).map(resolved)).toEqual(zones.map(resolved));
});
