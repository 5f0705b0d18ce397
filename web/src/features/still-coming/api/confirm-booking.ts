import { hasConfirmed, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { bookingPath } from '@/entities/booking/api/booking-path';
import { useBookingChange } from '@/entities/booking/api/use-booking-change';
import type { Action } from '@/lib/use-action';
import { conditionsWording } from '@/wording/conditions';

const wording = conditionsWording.question;

/** Answers "Still coming?" with yes. */
export function useConfirm(booking: Booking, group: Group): Action<[]> {
  return useBookingChange(booking, {
    send: (api) => api('POST', `${bookingPath(booking)}/confirm`).then(() => wording.thanks),
    shownBy: (stored) =>
      stored?.status === 'booked' && hasConfirmed(stored, group) && wording.thanks,
    failed: () => wording.failed,
  });
}
