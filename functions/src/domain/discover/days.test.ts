import { expect, test } from 'vitest';
import { daysOf } from './filters';

// 6 March 2027 is a Saturday.
test.for([
  ['today', '2027-03-05T23:30Z', 'Europe/London', '03-05', '03-05'],
  ['today', '2027-03-05T23:30Z', 'Europe/Paris', '03-06', '03-06'],
  ['weekend', '2027-03-01T12:00Z', 'UTC', '03-06', '03-07'],
  ['weekend', '2027-03-06T12:00Z', 'UTC', '03-06', '03-07'],
  ['weekend', '2027-03-07T12:00Z', 'UTC', '03-07', '03-07'],
  ['weekend', '2027-03-07T12:00Z', 'Pacific/Auckland', '03-13', '03-14'],
  ['weekend', '2027-03-08T05:00Z', 'America/Los_Angeles', '03-07', '03-07'],
  ['week', '2027-03-27T23:30Z', 'Europe/London', '03-27', '04-02'],
] as const)('%s at %s in %s', ([when, now, zone, from, to]) => {
  expect(daysOf({ when, from: '', to: '' }, new Date(now), zone)).toEqual({
    from: `2027-${from}`,
    to: `2027-${to}`,
  });
});
