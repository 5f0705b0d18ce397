import { cannotFit, type Booking } from '@domain/bookings/booking';
import { hasStarted, type Group } from '@domain/groups/group';
import type { Translate } from '@domain/language/messages';

/** What a waiting party can expect, or must do, where the line alone will not bring it a place. */
export function waitingAdvice(
  booking: Booking,
  group: Group,
  now: Date,
  t: Translate,
): string | null {
  const tooLarge = cannotFit(booking, group);
  if (hasStarted(group, now)) return tooLarge ? null : t('bookings.line.started');
  return tooLarge ? t('bookings.line.shrink', { most: group.maxMembers - 1 }) : null;
}
