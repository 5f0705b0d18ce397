import { isActive, type Booking } from '@domain/bookings/booking';
import { hasEnded, type Group } from '@domain/groups/group';

export interface BookedGroup {
  booking: Booking;
  group: Group;
}

const byStart = (first: BookedGroup, second: BookedGroup): number =>
  first.group.startsAt.getTime() - second.group.startsAt.getTime();

/**
 * What is to come, soonest first, and what is past, latest first. The live group decides, since a
 * booking's copy of the end follows a move only later. A lost place shows until its group ends.
 */
export function arrangeBookings(
  loaded: BookedGroup[],
  now: Date,
): Record<'coming' | 'past', BookedGroup[]> {
  // While it follows a move, a booking can be on two pages.
  const rows = [...new Map(loaded.map((row) => [row.group.id, row])).values()]
    .filter(({ booking }) => !booking.dismissed)
    .sort(byStart);
  return {
    coming: rows.filter(({ group }) => !hasEnded(group, now)),
    past: rows.filter(({ booking, group }) => hasEnded(group, now) && isActive(booking)).reverse(),
  };
}
