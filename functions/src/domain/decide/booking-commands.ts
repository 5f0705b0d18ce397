import {
  ended,
  FORMER_PREFIX,
  hasConfirmed,
  holdsPlace,
  isActive,
  isCurrent,
  isOnRecord,
  isWaiting,
} from '../bookings/booking';
import { placesLeft, type Group } from '../groups/group';
import { ENGLISH } from '../language/choose-language';
import { phrase } from '../language/phrase';
import { can, mustBeAllowed } from '../permissions';
import { banned, Refusal } from '../refusal';
import { actorIn, type CommandOf, type CommandResult, type GroupState } from './commands';
import { mustAllowGuests, mustBeToCome, mustHaveRoom, mustHaveRoomInLine } from './guards';
import { withoutMailHolds } from './mail-holds';
import { nextTicket, saveBooking, UNMARKED } from './places';

/** What members ask about their own booking. */

function mustBeWelcome(state: GroupState, uid: string): void {
  const { group, bookings, removed } = state;
  const actor = actorIn(state, uid);
  if (actor.role === 'banned') throw banned();
  // A booking that was dismissed lets them see a members-only group, but not book it anew.
  mustBeAllowed({ ...actor, booking: null }, 'see', group);
  if (!can(actor, 'book', group)) throw new Refusal('own-group', phrase('refusals.ownGroup'));
  if (group.seriesId ? removed.has(uid) : bookings.get(uid)?.status === 'removed') {
    throw new Refusal('removed', phrase('refusals.removed'));
  }
}

function mustBeVerified({ verifiedOnly }: Group, { verified }: { verified: boolean }): void {
  if (verified || !verifiedOnly) return;
  throw new Refusal('unverified', phrase('refusals.unverified'));
}

const notBooked = () => new Refusal('booking-not-found', phrase('refusals.notBooked'));

export function book(start: GroupState, command: CommandOf<'book'>, now: Date): CommandResult {
  const { by, guests, waitlist } = command;
  if (isCurrent(start.bookings.get(by.uid))) return { state: start, events: [] };
  // In the same step, or the line would get the held places first.
  const state = withoutMailHolds(start, ({ addressHash }) => addressHash === by.addressHash);
  const { group, line } = state;
  mustBeWelcome(state, by.uid);
  mustBeToCome(group, now);
  mustBeVerified(group, by);
  mustAllowGuests(group, guests);

  const places = 1 + guests;
  const member = { userId: by.uid, userName: by.name, userPhoto: by.photo };
  const booking = { ...member, ...UNMARKED, groupId: group.id, places, bookedAt: now };
  if (waitlist && places > placesLeft(group)) {
    mustHaveRoomInLine(state);
    const waiting = { ...booking, status: 'waitlisted', ticket: nextTicket(line) } as const;
    return saveBooking(state, waiting, { kind: 'waitlisted', places });
  }
  mustHaveRoom(group, places);
  const news = { kind: 'booked', places } as const;
  return saveBooking(state, { ...booking, status: 'booked', ticket: null }, news);
}

export function cancel(
  state: GroupState,
  { by, revision }: CommandOf<'cancel'>,
  now: Date,
): CommandResult {
  const booking = state.bookings.get(by.uid);
  if (!isCurrent(booking)) return { state, events: [] };
  // A page that offered to leave the waitlist must not give up the place that has come since.
  if (revision !== undefined && revision !== booking.revision) {
    throw new Refusal('booking-changed', phrase('refusals.bookingChanged'));
  }
  if (isOnRecord(booking, state.group, now)) {
    return saveBooking(state, { ...booking, dismissed: true });
  }
  const news = { kind: 'cancelled', waited: isWaiting(booking) } as const;
  return saveBooking(state, ended(booking, 'cancelled'), news);
}

/** For an account that is being deleted. What took place stays on record, under no name. */
export function erase(
  state: GroupState,
  { by, formerId }: CommandOf<'erase'>,
  now: Date,
): CommandResult {
  const booking = state.bookings.get(by.uid);
  if (!isActive(booking)) return { state, events: [] };
  const gone = saveBooking(state, ended(booking, 'cancelled'));
  if (!isOnRecord(booking, state.group, now)) return gone;
  const nobody = {
    userId: FORMER_PREFIX + formerId,
    userName: ENGLISH.t('stored.formerMember'),
    userPhoto: '',
  };
  return saveBooking(gone.state, { ...booking, ...nobody, dismissed: true });
}

export function setGuests(
  state: GroupState,
  command: CommandOf<'set-guests'>,
  now: Date,
): CommandResult {
  const { group } = state;
  const booking = state.bookings.get(command.by.uid);
  if (!isCurrent(booking)) throw notBooked();
  const places = 1 + command.guests;
  if (places === booking.places) return { state, events: [] };

  mustBeToCome(group, now);
  // Bringing fewer is always allowed, even if still more than the organiser now permits.
  if (places > booking.places) mustAllowGuests(group, command.guests);
  if (holdsPlace(booking)) mustHaveRoom(group, places - booking.places);
  return saveBooking(state, { ...booking, places });
}

/** "Yes, still coming." */
export function confirm(state: GroupState, { by }: CommandOf<'confirm'>, now: Date): CommandResult {
  const { group } = state;
  const booking = state.bookings.get(by.uid);
  if (!booking) throw notBooked();
  if (!holdsPlace(booking)) {
    throw new Refusal('not-booked', phrase('refusals.noPlace'));
  }
  if (hasConfirmed(booking, group)) return { state, events: [] };
  mustBeToCome(group, now);
  return saveBooking(state, { ...booking, askedAt: null, confirmedFor: group.startsAt });
}
