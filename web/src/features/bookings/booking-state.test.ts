import { expect, it } from 'vitest';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import {
  bookingState,
  canBookEarly,
  cancelEffect,
  canCheckIn,
  meetLinkState,
  mostGuests,
  wayOut,
  type Standing,
} from './booking-state';

const at = (time: string) => new Date(`2027-03-20T${time}Z`);

const BOOKING = { places: 2, bookedAt: at('07:00'), confirmedFor: null };

function standing(uid?: string, status?: Booking['status'], change: Partial<Group> = {}): Standing {
  const group = {
    organiserIds: ['owner'],
    hiddenWith: [],
    clubId: null,
    visibility: 'public',
    startsAt: at('10:00'),
    durationMinutes: 60,
    maxMembers: 2,
    bookedCount: 1,
    maxGuests: 3,
    meetingType: 'location',
    calledOff: false,
    question: null,
    admission: 'first-come',
    opensHoursBefore: 0,
    requestCount: 0,
    questions: [],
    ...change,
  } as Group;
  const booking = status ? ({ status, ...BOOKING } as Booking) : null;
  return { group, uid, booking, role: null, removed: status === 'removed', verified: false };
}

const asked = (time: string, open = true) => ({
  question: { askedAt: at(time), answerBy: at('09:00'), open },
});

it.each([
  ['visitor', standing(), '09:59'],
  ['organiser', standing('owner'), '09:59'],
  ['open', standing('ada'), '09:59'],
  ['open', standing('ada', 'cancelled'), '09:59'],
  ['booked', standing('ada', 'booked'), '09:59'],
  ['waiting', standing('ada', 'waitlisted'), '09:59'],
  ['waiting', standing('ada', 'waitlisted', { bookedCount: 2 }), '09:59'],
  ['open', standing('ada', 'released'), '09:59'],
  ['removed', standing('ada', 'removed'), '09:59'],
  ['open', { ...standing('ada', 'removed'), removed: false }, '09:59'],
  ['asked', standing('ada', 'booked', asked('08:00')), '08:30'],
  ['booked', standing('ada', 'booked', asked('06:00')), '08:30'],
  ['booked', standing('ada', 'booked', asked('08:00', false)), '09:30'],
  ['called-off', standing(undefined, undefined, { calledOff: true }), '09:59'],
  ['closed', standing(), '10:00'],
  ['closed', standing('ada'), '10:00'],
  ['closed', standing('ada', 'released'), '10:59'],
  ['booked', standing('ada', 'booked', asked('08:00')), '10:00'],
  ['waiting', standing('ada', 'waitlisted'), '10:59'],
  ['over', standing(), '11:00'],
  ['over', standing('ada', 'booked', { bookedCount: 2 }), '11:00'],
  ['unverified', standing('ada', undefined, { verifiedOnly: true }), '09:59'],
  ['booked', standing('ada', 'booked', { verifiedOnly: true }), '09:59'],
  ['open', { ...standing('ada', undefined, { verifiedOnly: true }), verified: true }, '09:59'],
  ['called-off', standing('ada', 'booked', { calledOff: true }), '09:59'],
  ['requested', standing('ada', 'requested', asked('08:00')), '08:30'],
  ['called-off', standing('ada', 'requested', { calledOff: true }), '09:59'],
  ['declined', standing('ada', 'declined'), '09:59'],
  ['lapsed', standing('ada', 'lapsed'), '10:05'],
  ['open', standing('ada', 'lapsed'), '09:59'],
  ['open', standing('ada', 'turned-away'), '09:59'],
  ['not-open', standing(undefined, undefined, { opensHoursBefore: 1 }), '08:59'],
  ['not-open', standing('ada', undefined, { opensHoursBefore: 1 }), '08:59'],
  ['open', standing('ada', undefined, { opensHoursBefore: 1 }), '09:00'],
  ['booked', standing('ada', 'booked', { opensHoursBefore: 1 }), '08:59'],
  ['unverified', standing('ada', undefined, { opensHoursBefore: 1, verifiedOnly: true }), '08:59'],
])('the booking state is %s (%#)', (state, where, time) => {
  expect(bookingState(where, at(time))).toBe(state);
});

it.each([
  ['locked', standing(), '09:59'],
  ['locked', standing('ada', 'waitlisted'), '09:59'],
  ['locked', standing('ada', 'requested'), '09:59'],
  ['closed', standing('ada'), '10:00'],
  ['completed', standing('ada'), '11:00'],
  ['join', standing('owner'), '09:59'],
  ['join', standing('ada', 'booked'), '10:59'],
  ['completed', standing('ada', 'booked'), '11:00'],
])('the meeting link is %s (%#)', (state, where, time) => {
  expect(meetLinkState(where, at(time))).toBe(state);
});

it.each([
  [1, standing('ada')],
  [3, standing('ada', 'waitlisted', { maxMembers: 9, bookedCount: 9 })],
  [2, standing('ada', 'booked', { maxMembers: 9, bookedCount: 8 })],
  [1, standing('ada', 'booked', { maxGuests: 0 })],
])('a member may ask for %i guests (%#)', (most, { group, booking }) => {
  expect(mostGuests(group, booking ?? undefined)).toBe(most);
});

it.each([
  [true, standing('ada', 'booked'), '10:59'],
  [false, standing('ada', 'booked'), '11:00'],
  [false, standing('ada', 'waitlisted'), '09:59'],
  [false, standing('ada', 'requested'), '09:59'],
  [false, standing('ada', 'booked', { calledOff: true }), '09:59'],
  [false, standing('ada', 'booked', { meetingType: 'online' }), '09:59'],
])('having a check-in code is %s (%#)', (has, { group, booking }, time) => {
  expect(booking && canCheckIn(booking, group, at(time))).toBe(has);
});

it.each([
  [null, null, '09:59'],
  [null, at('09:50'), '09:59'],
  ['final', null, '10:00'],
  ['onRecord', at('09:50'), '10:00'],
  ['onRecord', null, '11:00'],
])('the effect of cancelling is %s (%#)', (effect, checkedInAt, time) => {
  const { group, booking } = standing('ada', 'booked');
  expect(booking && cancelEffect({ ...booking, checkedInAt }, group, at(time))).toBe(effect);
});

it.each([
  ['organiser', 'owner', 'organiser'],
  ['open', 'owner', 'member'],
  ['open', 'mina', 'organiser'],
  ['open', 'mina', 'door'],
  ['banned', 'mina', 'banned'],
] as const)('is %s in a club’s group for %s as %s', (state, uid, role) => {
  const inClub = standing(uid, undefined, { clubId: 'go', organiserIds: [], ownerId: 'owner' });
  expect(bookingState({ ...inClub, role }, at('09:00'))).toBe(state);
});

it.each<[boolean, Partial<Group>]>([
  [true, {}],
  [true, { opensHoursBefore: 2 }],
  [false, { opensHoursBefore: 1 }],
  [false, { admission: 'approval' }],
  [false, { admission: 'turns' }],
  [false, { requestCount: 1 }],
  [false, { questions: [{ id: 'a', label: 'Age?', kind: 'text', options: [], required: false }] }],
])('booking before the app is %s with %j', (can, change) => {
  expect(canBookEarly(standing('ada', undefined, change).group, at('08:00'))).toBe(can);
});

it.each([
  ['withdraw', 'requested', '09:59'],
  ['leave', 'waitlisted', '10:59'],
  ['cancel', 'booked', '09:59'],
  ['cancel', 'requested', '11:00'],
] as const)('the way out is to %s when %s at %s', (way, status, time) => {
  const { group, booking } = standing('ada', status);
  expect(booking && wayOut(booking, group, at(time))).toBe(way);
});
