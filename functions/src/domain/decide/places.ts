import { isWaiting, placesTaken, type Booking } from '../bookings/booking';
import type { WaitingLine } from '../bookings/waiting-line';
import { endOf, isUpcoming, placesLeft } from '../groups/group';
import type { News } from '../notices/group-notice';
import type { CommandResult, GroupState } from './commands';

type Without<Union, Field extends PropertyKey> = Union extends unknown ? Omit<Union, Field> : never;

type Unsaved = Without<Booking, 'revision' | 'endsAt'>;

/** The marks that a booking starts without. */
export const UNMARKED = {
  checkedInAt: null,
  askedAt: null,
  confirmedFor: null,
  dismissed: false,
} as const;

function withLine(state: GroupState, parties: WaitingLine['parties']): GroupState {
  return { ...state, line: { parties }, group: { ...state.group, waitlistCount: parties.length } };
}

function withTaken(state: GroupState, places: number): GroupState {
  if (places === 0) return state;
  return { ...state, group: { ...state.group, bookedCount: state.group.bookedCount + places } };
}

/**
 * Stores the next revision of a booking, keeps the count and the line in step with it, and tells
 * its member the news, if there is any.
 */
export function saveBooking(start: GroupState, next: Unsaved, news?: News): CommandResult {
  const before = start.bookings.get(next.userId);
  const booking = { ...next, endsAt: endOf(start.group), revision: (before?.revision ?? 0) + 1 };
  const bookings = new Map(start.bookings).set(booking.userId, booking);
  let state = withTaken({ ...start, bookings }, placesTaken(booking) - placesTaken(before));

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

export function nextTicket(line: WaitingLine): number {
  return (line.parties.at(-1)?.ticket ?? 0) + 1;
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
