import { expect, it } from 'vitest';
import type { Booking } from '@domain/booking';
import type { Group } from '@domain/group';
import { bookingState, meetLinkState, type Standing } from './booking-state';

const at = (time: string) => new Date(`2027-03-20T${time}Z`);

function standing(uid?: string, status?: Booking['status'], change: Partial<Group> = {}): Standing {
  const group = {
    organiserIds: ['owner'],
    startsAt: at('10:00'),
    durationMinutes: 60,
    maxMembers: 2,
    bookedCount: 1,
    calledOff: false,
    ...change,
  } as Group;
  return { group, uid, booking: status ? ({ status } as Booking) : null };
}

it.each([
  ['visitor', standing(), '09:59'],
  ['organiser', standing('owner'), '09:59'],
  ['open', standing('ada'), '09:59'],
  ['open', standing('ada', 'cancelled'), '09:59'],
  ['booked', standing('ada', 'booked'), '09:59'],
  ['waiting', standing('ada', 'waitlisted'), '09:59'],
  ['full', standing('ada', undefined, { bookedCount: 2 }), '09:59'],
  ['over', standing('ada'), '10:00'],
  ['over', standing('ada', 'booked', { bookedCount: 2 }), '10:00'],
  ['called-off', standing('ada', 'booked', { calledOff: true }), '09:59'],
])('the booking state is %s (%#)', (state, where, time) => {
  expect(bookingState(where, at(time))).toBe(state);
});

it.each([
  ['locked', standing(), '09:59'],
  ['locked', standing('ada', 'waitlisted'), '09:59'],
  ['completed', standing('ada'), '10:00'],
  ['join', standing('owner'), '09:59'],
  ['join', standing('ada', 'booked'), '10:59'],
  ['completed', standing('ada', 'booked'), '11:00'],
])('the meeting link is %s (%#)', (state, where, time) => {
  expect(meetLinkState(where, at(time))).toBe(state);
});
