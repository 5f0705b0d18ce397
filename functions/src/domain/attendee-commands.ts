import { isActive, isHeld } from './booking';
import type { CommandOf, GroupState, Step } from './commands';
import { mustHaveRoom, mustNotBeCalledOff, mustOrganise } from './guards';
import { saveBooking, UNMARKED } from './seats';

/** What an organiser asks about who is coming. */

/** Also after the start, for someone who walks in. */
export function hold(state: GroupState, command: CommandOf<'hold'>, now: Date): Step {
  const { group } = state;
  const { by, userId, name, guests } = command;
  mustOrganise(group, by);
  if (state.bookings.has(userId)) return { state, events: [] };
  mustNotBeCalledOff(group);
  mustHaveRoom(group, 1 + guests);
  return saveBooking(state, {
    ...UNMARKED,
    groupId: group.id,
    userId,
    userName: name,
    userPhoto: '',
    status: 'booked',
    places: 1 + guests,
    ticket: null,
    bookedAt: now,
  });
}

export function remove(state: GroupState, { by, userId }: CommandOf<'remove'>): Step {
  mustOrganise(state.group, by);
  const booking = state.bookings.get(userId);
  if (!isActive(booking)) return { state, events: [] };
  if (isHeld(booking)) return saveBooking(state, { ...booking, status: 'cancelled' });

  const { userName, userPhoto } = booking;
  const removed = new Map(state.removed);
  if (state.group.seriesId) removed.set(userId, { userId, userName, userPhoto });
  const gone = { ...booking, status: 'removed', ticket: null } as const;
  return saveBooking({ ...state, removed }, gone, { kind: 'removed' });
}

/** Lets someone book again. It does not give them their place back. */
export function letBack(start: GroupState, { by, userId }: CommandOf<'let-back'>): Step {
  mustOrganise(start.group, by);
  const removed = new Map(start.removed);
  const state = removed.delete(userId) ? { ...start, removed } : start;
  const booking = state.bookings.get(userId);
  if (booking?.status !== 'removed') return { state, events: [] };
  return saveBooking(state, { ...booking, status: 'cancelled' });
}

export function announce(state: GroupState, command: CommandOf<'announce'>): Step {
  const { by, id, text, includeWaiting } = command;
  mustOrganise(state.group, by);
  const news = { kind: 'announcement', id, text, includeWaiting } as const;
  return { state, events: [{ group: state.group, news }] };
}
