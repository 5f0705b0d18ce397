import { holdsPlace, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';

/** What to tell a member of being shown. Null where there is no list to ask them about. */
export function shownState(
  booking: Pick<Booking, 'status' | 'shown'>,
  { showGoing }: Pick<Group, 'showGoing'>,
): 'shown' | 'later' | 'off' | 'hidden' | 'undecided' | null {
  if (booking.shown === null) return showGoing ? 'undecided' : null;
  if (!booking.shown) return 'hidden';
  if (!showGoing) return 'off';
  return holdsPlace(booking) ? 'shown' : 'later';
}
