import { ended, isActive, isFormer, isHeld } from '../bookings/booking';
import { groupStatus } from '../groups/group';
import type { CommandOf, CommandResult, GroupState } from './commands';
import { mustHaveRoom, mustNotBeCalledOff, mustNotBeDone } from './guards';
import { saveBooking, UNMARKED } from './places';

/** What an organiser asks about who is coming. */

/** Until the end, for someone who walks in. */
export function hold(state: GroupState, command: CommandOf<'hold'>, now: Date): CommandResult {
  const { group } = state;
  const { userId, name, guests } = command;
  if (state.bookings.has(userId)) return { state, events: [] };
  mustNotBeCalledOff(group);
  mustNotBeDone(group, now);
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

/** In a finished meeting of a series it only bars them from the others: the record stands. */
export function remove(
  state: GroupState,
  { userId }: CommandOf<'remove'>,
  now: Date,
): CommandResult {
  const { group } = state;
  const booking = state.bookings.get(userId);
  if (!isActive(booking)) return { state, events: [] };
  const bars = group.seriesId !== null && !isHeld(booking) && !isFormer(booking);
  if (!bars) mustNotBeDone(group, now);
  if (isHeld(booking)) return saveBooking(state, ended(booking, 'cancelled'));

  const { userName, userPhoto } = booking;
  const removed = new Map(state.removed);
  if (bars) removed.set(userId, { userId, userName, userPhoto });
  if (groupStatus(group, now) === 'done') {
    return { state: state.removed.has(userId) ? state : { ...state, removed }, events: [] };
  }
  const gone = ended(booking, 'removed');
  return saveBooking({ ...state, removed }, gone, { kind: 'removed' });
}

/** Lets someone book again. It does not give them their place back. */
export function letBack(start: GroupState, { userId }: CommandOf<'let-back'>): CommandResult {
  const removed = new Map(start.removed);
  const state = removed.delete(userId) ? { ...start, removed } : start;
  const booking = state.bookings.get(userId);
  if (booking?.status !== 'removed') return { state, events: [] };
  return saveBooking(state, ended(booking, 'cancelled'));
}

export function announce(state: GroupState, command: CommandOf<'announce'>): CommandResult {
  const { id, text, includeWaiting } = command;
  const news = { kind: 'announcement', id, text, includeWaiting } as const;
  return { state, events: [{ group: state.group, news }] };
}

/** Notes that those who missed out are being invited to another date. */
export function offerDate(state: GroupState, now: Date): CommandResult {
  return { state: { ...state, group: { ...state.group, offeredAt: now } }, events: [] };
}
