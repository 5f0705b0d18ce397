import { expect, it } from 'vitest';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { ENGLISH } from '@domain/language/choose-language';
import { banConsequences, consequences, removalOf } from './removal';

const single = {
  startsAt: new Date('2027-01-12T19:00Z'),
  durationMinutes: 120,
  calledOff: false,
  waitlistCount: 1,
  seriesId: null,
} as Group;
const inSeries = { ...single, seriesId: 's' };
const [before, during, afterwards] = ['18', '20', '21'].map(
  (hour) => new Date(`2027-01-12T${hour}:00Z`),
) as [Date, Date, Date];
const booked = (userId: string) => ({ userId, status: 'booked' }) as const;

it('offers only what the server accepts', () => {
  const offers = (group: Group, now: Date) =>
    ['ada', 'held-1', 'former-1'].map((id) => removalOf(group, booked(id), now));
  expect(offers(single, during)).toEqual(['remove', 'remove', null]);
  expect(offers(single, afterwards)).toEqual([null, null, null]);
  expect(offers(inSeries, afterwards)).toEqual(['bar', null, null]);
});

it.for(['ada', 'held-1'])('promises the place of %s to the line only while that moves', (id) => {
  const said = (group: Group, now: Date) => consequences(group, booked(id), now, ENGLISH.t);
  expect(said(single, before)).toContain('next in line');
  expect(said(single, during)).toContain('you can admit');
  expect(said({ ...single, waitlistCount: 0 }, before)).not.toMatch(/line|admit/);
  expect(said({ ...single, calledOff: true }, before)).not.toContain('place');
});

it('does not say that someone barred after the end is told, or loses a place', () => {
  expect(consequences(inSeries, booked('ada'), afterwards, ENGLISH.t)).not.toMatch(/told|place/);
});

it('says that a ban frees a place, unless the booking is on record', () => {
  const said = (now: Date, checkedInAt: Date | null = null) =>
    banConsequences(inSeries, { ...booked('ada'), checkedInAt } as Booking, now, ENGLISH.t);
  expect(said(before)).toBe('They are told. The place goes to the next in line who fits.');
  expect(said(during)).toContain('The place is free again');
  expect(said(during, during)).toContain('leaves them on this list');
  expect(said(afterwards)).toBe('This meeting is over, so they stay on its list.');
});
