/** What an organiser decides about those who ask or wait for a place. */
import { ended, holdsPlace, isActive, isRequest, isWaiting } from '../bookings/booking';
import { isUpcoming, placesLeft } from '../groups/group';
import { phrase } from '../language/phrase';
import { Refusal } from '../refusal';
import { addTime, MINUTE } from '../time/instant';
import type { CommandOf, CommandResult, GroupState } from './commands';
import {
  mustBeToCome,
  mustBeWelcome,
  mustHaveOpened,
  mustHaveRoom,
  mustHaveRoomForRequest,
  mustHaveRoomInLine,
  mustNotBeCalledOff,
  mustNotBeDone,
} from './guards';
import { promote, saveBooking, seatedOrWaiting } from './places';
import { settleRequests } from './settle-requests';

/** Requests that come in a rush make one notice. */
const BETWEEN_NOTICES = 15 * MINUTE;

/** With a time to tell the organisers of requests, if it is they who must answer them. */
export function withOrganisersTold(state: GroupState, now: Date): GroupState {
  const { admission, tellAt, toldAt } = state.group;
  if (admission !== 'approval' || tellAt) return state;
  const rested = toldAt ? addTime(toldAt, BETWEEN_NOTICES) : now;
  return { ...state, group: { ...state.group, tellAt: rested > now ? rested : now } };
}

/** An organiser may change their mind about someone, or answer late, unless that person is barred by now. */
function mayReconsider(state: GroupState, userId: string): boolean {
  const status = state.bookings.get(userId)?.status;
  if (status !== 'declined' && status !== 'lapsed') return false;
  try {
    mustBeWelcome(state, userId);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Gives a request a place or else one in the line, or seats someone who is waiting. */
export function admit(state: GroupState, command: CommandOf<'admit'>, now: Date): CommandResult {
  const { group } = state;
  const { userId, message = '', onlyRequest } = command;
  const booking = state.bookings.get(userId);
  if (holdsPlace(booking) || (onlyRequest && !isRequest(booking))) return { state, events: [] };
  if (!booking || !(isRequest(booking) || isWaiting(booking) || mayReconsider(state, userId))) {
    throw new Refusal('booking-not-found', phrase('refusals.notWaiting'));
  }
  mustNotBeCalledOff(group);
  mustNotBeDone(group, now);
  const news = { kind: 'admitted', message } as const;
  if (group.drawAt && !isActive(booking)) {
    // Undoing a refusal must not put them ahead of everyone in the draw.
    mustHaveRoomForRequest(group);
    return saveBooking(state, { ...booking, status: 'requested', ticket: null }, news);
  }
  // The line stops moving at the start, and before a draw it would be a way past everyone.
  const mayWait = !isWaiting(booking) && isUpcoming(group, now) && group.drawAt === null;
  if (!mayWait) mustHaveRoom(group, booking.places);
  if (isWaiting(booking) && message === '') return promote(state, booking, now);
  if (booking.places > placesLeft(group)) mustHaveRoomInLine(state);
  return saveBooking(state, seatedOrWaiting(state, booking, now), news);
}

export function decline(state: GroupState, command: CommandOf<'decline'>): CommandResult {
  const { userId, message, onlyRequest } = command;
  const booking = state.bookings.get(userId);
  if (isRequest(booking)) {
    mustNotBeCalledOff(state.group);
    return saveBooking(state, ended(booking, 'declined'), { kind: 'declined', message });
  }
  if (onlyRequest || booking?.status === 'declined') return { state, events: [] };
  throw new Refusal('booking-not-found', phrase('refusals.noRequest'));
}

/** Draws now, before the time that was set. */
export function drawEarly(state: GroupState, now: Date): CommandResult {
  const { group } = state;
  if (group.draw) return { state, events: [] };
  mustBeToCome(group, now);
  if (!group.drawAt) throw new Refusal('no-draw', phrase('refusals.noDraw'));
  mustHaveOpened(group, now);
  const due = { ...state, group: { ...group, drawAt: group.drawAt < now ? group.drawAt : now } };
  return settleRequests(due, now) ?? { state: due, events: [] };
}
