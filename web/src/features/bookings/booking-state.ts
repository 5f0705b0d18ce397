import {
  hasConfirmed,
  holdsPlace,
  isActive,
  isOnRecord,
  type ActiveStatus,
  type Booking,
} from '@domain/bookings/booking';
import { hasOpened, isPartyFixed } from '@domain/groups/admission';
import {
  groupStatus,
  guestsAllowed,
  hasEnded,
  hasStarted,
  isUpcoming,
  placesLeft,
  type Group,
} from '@domain/groups/group';
import { can, type Action } from '@domain/permissions';
import { WAYS_OUT, type WayOut } from '@/entities/booking/ways-out';
import type { Own } from './api/watch-own-records';
import { booksInOnePress } from './early-booking';

/** Where one person stands with one group. */
export interface Standing extends Own {
  group: Group;
  /** Undefined for a visitor. */
  uid: string | undefined;
  /** Whether their e-mail address is. */
  verified: boolean;
}

/** As much of it as permissions depend on. */
export type Rights = Pick<Standing, 'group' | 'uid' | 'role' | 'booking'>;

export function allows({ group, uid, role, booking }: Rights, action: Action): boolean {
  return can(uid === undefined ? null : { uid, role, booking }, action, group);
}

const TICKET_KINDS = { booked: 'booked', waitlisted: 'waiting', requested: 'requested' } as const;

export type TicketKind = (typeof TICKET_KINDS)[ActiveStatus];

/** Which card an active booking gets. */
export function ticketKind(booking: Booking): TicketKind {
  return TICKET_KINDS[isActive(booking) ? booking.status : 'booked'];
}

export type BookingState =
  | 'visitor'
  | 'organiser'
  | 'called-off'
  | 'closed'
  | 'over'
  | 'asked'
  | TicketKind
  | 'declined'
  | 'lapsed'
  | 'not-open'
  | 'removed'
  | 'banned'
  | 'unverified'
  | 'open';

/** By when "Still coming?" awaits this booking's answer. A place got since then needs none. */
export function answerDue(booking: Booking, group: Group, now: Date): Date | null {
  const { question } = group;
  if (!question?.open || !holdsPlace(booking) || !isUpcoming(group, now)) return null;
  const asked = booking.bookedAt <= question.askedAt && !hasConfirmed(booking, group);
  return asked ? question.answerBy : null;
}

export function bookingState(standing: Standing, now: Date): BookingState {
  const { group, uid, booking, removed, verified } = standing;
  // An organiser may take a place in a club's group that they did not create.
  if (allows(standing, 'manage') && !allows(standing, 'book')) return 'organiser';
  if (group.calledOff) return 'called-off';
  if (hasEnded(group, now)) return 'over';
  if (isActive(booking)) return answerDue(booking, group, now) ? 'asked' : ticketKind(booking);
  if (booking?.status === 'declined') return 'declined';
  if (hasStarted(group, now)) return booking?.status === 'lapsed' ? 'lapsed' : 'closed';
  const opened = hasOpened(group, now);
  if (uid === undefined) return opened ? 'visitor' : 'not-open';
  if (!allows(standing, 'book')) return 'banned';
  if (removed) return 'removed';
  // Before the opening, so that they can be ready for it.
  if (group.verifiedOnly && !verified) return 'unverified';
  return opened ? 'open' : 'not-open';
}

/** Whether nothing but the opening or their own address stands between a member and asking. */
export function couldAsk(standing: Standing, now: Date): boolean {
  return ['open', 'not-open', 'unverified'].includes(bookingState(standing, now));
}

/** Whether Book Now may be offered before the app knows where the member stands. */
export function canBookEarly(group: Group, now: Date): boolean {
  return isUpcoming(group, now) && hasOpened(group, now) && booksInOnePress(group);
}

/** The most guests that a member may ask for: within the room left, if they hold a place. */
export function mostGuests(group: Group, booking?: Booking): number {
  const allowed = guestsAllowed(group);
  if (!booking) return allowed;
  const present = booking.places - 1;
  if (isPartyFixed(group, booking)) return present;
  const room = holdsPlace(booking) ? present + placesLeft(group) : allowed;
  return Math.max(present, Math.min(allowed, room));
}

/** Booking closes at the start, but a member who is late still needs the link. */
export function meetLinkState(
  standing: Standing,
  now: Date,
): 'join' | 'locked' | 'closed' | 'completed' {
  if (hasEnded(standing.group, now)) return 'completed';
  if (allows(standing, 'see-access')) return 'join';
  return hasStarted(standing.group, now) ? 'closed' : 'locked';
}

/** Whether there is a door at which this booking could be shown. */
export function canCheckIn(booking: Booking, group: Group, now: Date): boolean {
  const meets = group.meetingType === 'location' && !group.calledOff && !hasEnded(group, now);
  return meets && holdsPlace(booking);
}

/** What cancelling does beyond giving the place back. On record, it only hides the booking. */
export function cancelEffect(
  booking: Booking,
  group: Group,
  now: Date,
): 'onRecord' | 'final' | 'approval' | null {
  if (isOnRecord(booking, group, now)) return 'onRecord';
  if (groupStatus(group, now) === 'happening') return 'final';
  return isUpcoming(group, now) && isPartyFixed(group, booking) ? 'approval' : null;
}

/** Until the end, the organiser can still admit someone who is waiting. After it, all is on record. */
export function wayOut(booking: Booking, group: Group, now: Date): WayOut {
  return isActive(booking) && !hasEnded(group, now) ? WAYS_OUT[booking.status] : 'cancel';
}
