import { dequal } from 'dequal';
import type { GivenAnswers } from '../bookings/answers';
import {
  ended,
  FORMER_PREFIX,
  hasConfirmed,
  holdsPlace,
  isActive,
  isCurrent,
  isOnRecord,
  isRequest,
  type Booking,
} from '../bookings/booking';
import { takeAnswers } from '../bookings/take-answers';
import { isPartyFixed, isSettlingDue, takesRequests } from '../groups/admission';
import { placesLeft, type Group } from '../groups/group';
import { ENGLISH } from '../language/choose-language';
import { phrase } from '../language/phrase';
import { invalidField, Refusal } from '../refusal';
import type { CommandOf, CommandResult, GroupState } from './commands';
import {
  mustAllowGuests,
  mustBeToCome,
  mustBeWelcome,
  mustHaveOpened,
  mustHaveRoom,
  mustHaveRoomForRequest,
  mustHaveRoomInLine,
  mustNotBeCalledOff,
  mustNotBeDone,
} from './guards';
import { withoutMailHolds } from './mail-holds';
import { saveBooking, seatedOrWaiting, UNMARKED } from './places';
import { withOrganisersTold } from './request-commands';

/** What members ask about their own booking. */

function mustBeVerified({ verifiedOnly }: Group, { verified }: { verified: boolean }): void {
  if (verified || !verifiedOnly) return;
  throw new Refusal('unverified', phrase('refusals.unverified'));
}

const notBooked = () => new Refusal('booking-not-found', phrase('refusals.notBooked'));

function withAnswers(
  state: GroupState,
  uid: string,
  given: GivenAnswers,
  leftOut: Parameters<typeof takeAnswers>[3],
): GroupState {
  const kept = state.answers.get(uid) ?? [];
  const answers = takeAnswers(state.group.questions, given, kept, leftOut);
  if (dequal(answers, kept)) return state;
  const group = state.group.hasAnswers ? state.group : { ...state.group, hasAnswers: true };
  return { ...state, group, answers: new Map(state.answers).set(uid, answers) };
}

export function book(start: GroupState, command: CommandOf<'book'>, now: Date): CommandResult {
  const { by, guests, waitlist, answers = {} } = command;
  const former = start.bookings.get(by.uid);
  if (isCurrent(former)) return { state: start, events: [] };
  mustBeWelcome(start, by.uid);
  if (former?.status === 'declined') throw new Refusal('declined', phrase('refusals.declined'));
  mustBeToCome(start.group, now);
  mustHaveOpened(start.group, now);
  mustBeVerified(start.group, by);
  mustAllowGuests(start.group, guests);

  // In the same step, or the line would get the held places first.
  const released = withoutMailHolds(start, ({ addressHash }) => addressHash === by.addressHash);
  const state = withAnswers(released, by.uid, answers, 'unanswered');
  const { group } = state;
  const places = 1 + guests;
  const party = {
    ...UNMARKED,
    groupId: group.id,
    userId: by.uid,
    userName: by.name,
    userPhoto: by.photo,
    places,
    shown: command.shown ?? (former?.shown !== false && !state.hiding.has(by.uid)),
    // What was paid for a booking that they gave up is still paid.
    paidAt: former?.paidAt ?? null,
    draw: former?.draw ? { ...former.draw, rebooked: true } : null,
  };
  if (takesRequests(group)) {
    mustHaveRoomForRequest(group);
    const request = { ...party, status: 'requested', ticket: null, bookedAt: now } as const;
    // One that comes too late for the draw is placed within moments, and hears only of that.
    const news = isSettlingDue(group, now) ? undefined : ({ kind: 'requested' } as const);
    return saveBooking(withOrganisersTold(state, now), request, news);
  }
  if (!waitlist) mustHaveRoom(group, places);
  if (places > placesLeft(group)) mustHaveRoomInLine(state);
  const booking = seatedOrWaiting(state, party, now);
  return saveBooking(state, booking, { kind: booking.status, places });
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
  const news = {
    kind: 'cancelled',
    waited: !holdsPlace(booking),
    asked: isRequest(booking),
  } as const;
  return saveBooking(state, ended(booking, 'cancelled'), news);
}

/** For an account that is being deleted. What took place stays on record, under no name. */
export function erase(
  state: GroupState,
  { by, formerId }: CommandOf<'erase'>,
  now: Date,
): CommandResult {
  const booking = state.bookings.get(by.uid);
  if (!isActive(booking) && booking?.status !== 'turned-away') return { state, events: [] };
  const gone = saveBooking(state, ended(booking, 'cancelled'));
  if (!isActive(booking) || isRequest(booking) || !isOnRecord(booking, state.group, now))
    return gone;
  const nobody = {
    userId: FORMER_PREFIX + formerId,
    userName: ENGLISH.t('stored.formerMember'),
    userPhoto: '',
    shown: false,
  };
  return saveBooking(gone.state, { ...booking, ...nobody, dismissed: true });
}

/** It keeps its revision: calendars and mailed links go by that, and neither is affected. */
function withBooking(state: GroupState, booking: Booking): GroupState {
  if (booking === state.bookings.get(booking.userId)) return state;
  return { ...state, bookings: new Map(state.bookings).set(booking.userId, booking) };
}

export function changeBooking(
  start: GroupState,
  { by, guests, answers = {}, shown }: CommandOf<'change-booking'>,
  now: Date,
): CommandResult {
  const { group } = start;
  const stored = start.bookings.get(by.uid);
  if (!isCurrent(stored)) throw notBooked();
  const answered = withAnswers(start, by.uid, answers, 'as-it-was');
  if (answered !== start) {
    mustNotBeCalledOff(group);
    mustNotBeDone(group, now);
  }
  const booking = shown === undefined || shown === stored.shown ? stored : { ...stored, shown };
  const state = withBooking(answered, booking);
  if (guests === undefined || 1 + guests === booking.places) return { state, events: [] };
  const places = 1 + guests;
  mustBeToCome(group, now);
  // Bringing fewer is always allowed, even if still more than the organiser now permits.
  if (places > booking.places) {
    mustAllowGuests(group, guests);
    if (isPartyFixed(group, booking)) throw invalidField('guests', phrase('input.partyFixed'));
  }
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
