import { cannotFit, type Booking } from '@domain/bookings/booking';
import { hasStarted, type Group } from '@domain/groups/group';
import { bookingWording } from '@/wording/bookings';

const wording = bookingWording.line;

/** What a waiting party can expect, or must do, where the line alone will not bring it a place. */
export function waitingAdvice(booking: Booking, group: Group, now: Date): string | null {
  const tooLarge = cannotFit(booking, group);
  if (hasStarted(group, now)) return tooLarge ? null : wording.started;
  return tooLarge ? wording.shrink(group.maxMembers - 1) : null;
}
