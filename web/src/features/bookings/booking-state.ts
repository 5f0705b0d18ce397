import { isActive, type Booking } from '@domain/booking';
import { groupStatus, isOrganiser, placesLeft, type Group } from '@domain/group';
import { after, MINUTE } from '@domain/instant';

/** Where one person stands with one group. */
export interface Standing {
  group: Group;
  /** Undefined for a visitor. */
  uid: string | undefined;
  booking: Booking | null;
}

export type BookingState =
  'visitor' | 'organiser' | 'called-off' | 'over' | 'full' | 'booked' | 'waiting' | 'open';

export function bookingState({ group, uid, booking }: Standing, now: Date): BookingState {
  if (uid === undefined) return 'visitor';
  if (isOrganiser(group, uid)) return 'organiser';
  const status = groupStatus(group, now);
  if (status !== 'upcoming') return status === 'done' ? 'over' : status;
  if (placesLeft(group) === 0) return 'full';
  if (!isActive(booking)) return 'open';
  return booking.status === 'booked' ? 'booked' : 'waiting';
}

/** Whether the rules let this person read the meeting link and the arrival note. */
export function isAdmitted({ group, uid, booking }: Standing): boolean {
  return isOrganiser(group, uid) || booking?.status === 'booked';
}

export function meetLinkState(standing: Standing, now: Date): 'join' | 'locked' | 'completed' {
  const { startsAt, durationMinutes } = standing.group;
  if (!isAdmitted(standing)) return startsAt > now ? 'locked' : 'completed';
  // Booking closes at the start, but a member who is late still needs the link.
  return after(startsAt, durationMinutes * MINUTE) > now ? 'join' : 'completed';
}
