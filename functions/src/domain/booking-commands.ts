import { isActive } from './booking';
import type { CommandOf, GroupState, Step } from './commands';
import { groupStatus, isOrganiser, placesLeft, type Group } from './group';
import { LIMITS } from './limits';
import { invalidField, Refusal } from './refusal';
import { nextTicket, withBooking } from './seats';

function mustBeOpen(group: Group, now: Date): void {
  const status = groupStatus(group, now);
  if (status === 'called-off') throw new Refusal('group-called-off', 'This group is called off.');
  if (status === 'done') throw new Refusal('group-over', 'This group has already started.');
}

function mustAllow(group: Group, guests: number): void {
  const most = Math.min(group.maxGuests, group.maxMembers - 1);
  if (guests <= most) return;
  const allowed = most === 0 ? 'no guests' : `at most ${most} guest${most === 1 ? '' : 's'}`;
  throw invalidField('guests', `This group allows ${allowed} per member.`);
}

function noRoom(group: Group): Refusal {
  const left = placesLeft(group);
  const few = left === 1 ? 'Only 1 place is left.' : `Only ${left} places are left.`;
  return new Refusal('group-full', left === 0 ? 'This group is full.' : few);
}

export function book(state: GroupState, command: CommandOf<'book'>, now: Date): Step {
  const { group, line } = state;
  const { by, guests, waitlist } = command;
  if (isActive(state.bookings.get(by.uid))) return { state, events: [] };
  if (isOrganiser(group, by.uid)) throw new Refusal('own-group', 'You cannot book your own group.');
  mustBeOpen(group, now);
  mustAllow(group, guests);

  const places = 1 + guests;
  const fits = places <= placesLeft(group);
  if (!fits && !waitlist) throw noRoom(group);
  if (!fits && line.parties.length >= LIMITS.waitingParties) {
    throw new Refusal(
      'waitlist-full',
      `The waitlist is full, at ${LIMITS.waitingParties} parties.`,
    );
  }

  const next = withBooking(state, {
    groupId: group.id,
    userId: by.uid,
    userName: by.name,
    userPhoto: by.photo,
    status: fits ? 'booked' : 'waitlisted',
    places,
    ticket: fits ? null : nextTicket(line),
    bookedAt: now,
    checkedInAt: null,
  });
  const booking = next.bookings.get(by.uid);
  return { state: next, events: fits && booking ? [{ type: 'booked', group, booking }] : [] };
}

export function cancel(state: GroupState, { by }: CommandOf<'cancel'>): Step {
  const booking = state.bookings.get(by.uid);
  if (!isActive(booking)) return { state, events: [] };
  return {
    state: withBooking(state, { ...booking, status: 'cancelled', ticket: null }),
    events: [],
  };
}

export function setGuests(state: GroupState, command: CommandOf<'set-guests'>, now: Date): Step {
  const { group } = state;
  const booking = state.bookings.get(command.by.uid);
  if (!isActive(booking)) throw new Refusal('booking-not-found', 'You have not booked this group.');
  const places = 1 + command.guests;
  if (places === booking.places) return { state, events: [] };

  mustBeOpen(group, now);
  // Bringing fewer is always allowed, even if still more than the organiser now permits.
  if (places > booking.places) mustAllow(group, command.guests);
  if (booking.status === 'booked' && places - booking.places > placesLeft(group)) {
    throw noRoom(group);
  }
  return { state: withBooking(state, { ...booking, places }), events: [] };
}
