import {
  holdsPlace,
  isFormer,
  isHeld,
  isRequest,
  isWaiting,
  placesTaken,
  type Booking,
} from '../bookings/booking';
import { countsForTurns, withResult, type Draws } from '../bookings/turns';
import type { WaitingLine } from '../bookings/waiting-line';
import { endOf, isUpcoming, placesLeft } from '../groups/group';
import type { News } from '../notices/group-notice';
import type { CommandResult, GroupState } from './commands';

type Without<Union, Field extends PropertyKey> = Union extends unknown ? Omit<Union, Field> : never;

export type Unsaved = Without<Booking, 'revision' | 'endsAt'>;

/** The marks that a booking starts without. */
export const UNMARKED = {
  checkedInAt: null,
  paidAt: null,
  draw: null,
  askedAt: null,
  confirmedFor: null,
  dismissed: false,
  shown: false,
} as const;

function withLine(state: GroupState, parties: WaitingLine['parties']): GroupState {
  return { ...state, line: { parties }, group: { ...state.group, waitlistCount: parties.length } };
}

function withTaken(state: GroupState, places: number): GroupState {
  if (places === 0) return state;
  return { ...state, group: { ...state.group, bookedCount: state.group.bookedCount + places } };
}

/** Adds a booking to its group's counts of requests, or with -1 takes it out of them. */
function withCounted(state: GroupState, booking: Booking | undefined, sign: 1 | -1): GroupState {
  const { group } = state;
  if (booking?.status === 'turned-away') {
    return { ...state, group: { ...group, turnedAwayCount: group.turnedAwayCount + sign } };
  }
  if (!isRequest(booking)) return state;
  const requestCount = group.requestCount + sign;
  const requestedPlaces = group.requestedPlaces + sign * booking.places;
  return { ...state, group: { ...group, requestCount, requestedPlaces } };
}

/** Notes for later draws that a member got a place here, or missed out. */
export function withTurn(state: GroupState, booking: Unsaved, result: Draws[string]): GroupState {
  const { group, turns } = state;
  if (!countsForTurns(group) || isHeld(booking) || isFormer(booking)) return state;
  const draws = withResult(turns.get(booking.userId) ?? {}, group.id, result);
  return { ...state, turns: new Map(turns).set(booking.userId, draws) };
}

/**
 * Stores the next revision of a booking, keeps the counts, the line and its member's turns in step
 * with it, and tells them the news, if there is any.
 */
export function saveBooking(start: GroupState, next: Unsaved, news?: News): CommandResult {
  const before = start.bookings.get(next.userId);
  const booking = { ...next, endsAt: endOf(start.group), revision: (before?.revision ?? 0) + 1 };
  const bookings = new Map(start.bookings).set(booking.userId, booking);
  let state = withTaken({ ...start, bookings }, placesTaken(booking) - placesTaken(before));
  state = withCounted(withCounted(state, before, -1), booking, 1);
  if (holdsPlace(booking) && !holdsPlace(before)) {
    state = withTurn(state, booking, { at: booking.bookedAt, placed: true });
  }

  if (isWaiting(booking) || isWaiting(before)) {
    const former = start.line.parties.find(({ ticket }) => ticket === before?.ticket);
    const parties = start.line.parties.filter((party) => party !== former);
    if (isWaiting(booking))
      parties.push({ ...former, ticket: booking.ticket, places: booking.places });
    parties.sort((first, second) => first.ticket - second.ticket);
    state = withLine(state, parties);
  }
  const told = news && !booking.dismissed;
  return { state, events: told ? [{ group: state.group, news, to: booking }] : [] };
}

/** Gives a waiting party its places. */
export function promote(state: GroupState, waiting: Booking, now: Date): CommandResult {
  const booking: Unsaved = { ...waiting, status: 'booked', ticket: null, bookedAt: now };
  return saveBooking(state, booking, { kind: 'promoted', places: waiting.places });
}

/** A party that now has its places if it fits, and is otherwise last in the line. */
export function seatedOrWaiting(
  { group, line }: GroupState,
  party: Omit<Unsaved, 'status' | 'ticket' | 'bookedAt'>,
  now: Date,
): Extract<Unsaved, { status: 'booked' | 'waitlisted' }> {
  if (party.places <= placesLeft(group)) {
    return { ...party, bookedAt: now, status: 'booked', ticket: null };
  }
  const ticket = (line.parties.at(-1)?.ticket ?? 0) + 1;
  return { ...party, bookedAt: now, status: 'waitlisted', ticket };
}

/**
 * Gives free places to the waiting line: to each party in turn that fits what is left. `unread`
 * names the tickets that got places but whose bookings were not in the state.
 */
export function promoteWaiting(start: GroupState, now: Date): CommandResult & { unread: number[] } {
  const done: CommandResult & { unread: number[] } = { state: start, events: [], unread: [] };
  if (!isUpcoming(start.group, now)) return done;

  for (const { ticket, places } of start.line.parties) {
    const { group, line, bookings } = done.state;
    if (places > placesLeft(group)) continue;
    const waiting = [...bookings.values()].find((booking) => booking.ticket === ticket);
    if (waiting) {
      const { state, events } = promote(done.state, waiting, now);
      done.state = state;
      done.events.push(...events);
    } else {
      // The arithmetic goes on without the booking, so one pass finds every ticket that is needed.
      const others = line.parties.filter((party) => party.ticket !== ticket);
      done.state = withLine(withTaken(done.state, places), others);
      done.unread.push(ticket);
    }
  }
  return done;
}
