import { hasEnded, type Group } from '../groups/group';
import { isHidden } from '../moderation/hiding';
import { BOOKING_STATUSES, isActive, isOnRecord, type Booking } from './booking';

/** A booking's status, or else why a mailed link can no longer cancel it. */
export const CANCEL_LINK_STATES = [
  ...BOOKING_STATUSES,
  'called-off',
  'checked-in',
  'over',
  'deleted',
  'hidden',
] as const;

export type CancelLinkState = (typeof CANCEL_LINK_STATES)[number];

/** A link only gives a place or a turn back. It never hides a meeting that took place. */
export function cancelLinkState(booking: Booking, group: Group, now: Date): CancelLinkState {
  if (!isActive(booking)) return booking.status;
  if (booking.dismissed) return 'cancelled';
  if (group.calledOff) return 'called-off';
  if (hasEnded(group, now)) return 'over';
  if (isHidden(group)) return 'hidden';
  return isOnRecord(booking, group, now) ? 'checked-in' : booking.status;
}
