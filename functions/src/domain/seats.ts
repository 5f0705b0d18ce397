import type { Booking } from './booking';
import type { GroupState, Step } from './commands';
import { groupStatus, placesLeft } from './group';
import type { WaitingLine } from './waiting-line';

const held = (booking: Booking | undefined): number =>
  booking?.status === 'booked' ? booking.places : 0;

function withLine(state: GroupState, parties: WaitingLine['parties']): GroupState {
  return { ...state, line: { parties }, group: { ...state.group, waitlistCount: parties.length } };
}

function withTaken(state: GroupState, places: number): GroupState {
  if (places === 0) return state;
  return { ...state, group: { ...state.group, bookedCount: state.group.bookedCount + places } };
}

/** Stores the next revision of a booking, and keeps the count and the line in step with it. */
export function withBooking(state: GroupState, next: Omit<Booking, 'revision'>): GroupState {
  const before = state.bookings.get(next.userId);
  const booking = { ...next, revision: (before?.revision ?? 0) + 1 };
  const bookings = new Map(state.bookings).set(booking.userId, booking);
  const counted = withTaken({ ...state, bookings }, held(booking) - held(before));
  if (booking.ticket === null && before?.ticket == null) return counted;

  const parties = state.line.parties.filter(({ ticket }) => ticket !== before?.ticket);
  if (booking.ticket !== null) parties.push({ ticket: booking.ticket, places: booking.places });
  return withLine(
    counted,
    parties.sort((first, second) => first.ticket - second.ticket),
  );
}

export function nextTicket(line: WaitingLine): number {
  return (line.parties.at(-1)?.ticket ?? 0) + 1;
}

export interface Promotions extends Step {
  state: GroupState;
  /** Tickets that got places but whose bookings were not in the state. */
  unread: number[];
}

/** Gives free places to the waiting line: to each party in turn that fits what is left. */
export function promoteWaiting(start: GroupState, now: Date): Promotions {
  const done: Promotions = { state: start, events: [], unread: [] };
  if (groupStatus(start.group, now) !== 'upcoming') return done;

  for (const { ticket, places } of start.line.parties) {
    const { group, line, bookings } = done.state;
    if (places > placesLeft(group)) continue;
    const waiting = [...bookings.values()].find((booking) => booking.ticket === ticket);
    if (waiting) {
      const booking = { ...waiting, status: 'booked', ticket: null, bookedAt: now } as const;
      done.state = withBooking(done.state, booking);
      const revision = booking.revision + 1;
      done.events.push({ type: 'promoted', group, booking: { ...booking, revision } });
    } else {
      // The arithmetic goes on without the booking, so one pass finds every ticket that is needed.
      const others = line.parties.filter((party) => party.ticket !== ticket);
      done.state = withLine(withTaken(done.state, places), others);
      done.unread.push(ticket);
    }
  }
  return done;
}
