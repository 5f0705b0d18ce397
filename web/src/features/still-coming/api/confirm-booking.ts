import { bookingId, hasConfirmed, holdsPlace, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useBookingChange } from '@/entities/booking/api/use-booking-change';
import { api } from '@/lib/api/client';
import type { Action } from '@/lib/use-action';
import { conditionsWording } from '@/wording/conditions';

const wording = conditionsWording.question;

/** Answers "Still coming?" with yes. */
export function useConfirm(booking: Booking, group: Group): Action<[]> {
  const params = { id: bookingId(booking) };
  return useBookingChange(booking, {
    send: () => api('POST /bookings/{id}/confirm', { params }).then(() => wording.thanks),
    shownBy: (stored) => holdsPlace(stored) && hasConfirmed(stored, group) && wording.thanks,
    failed: () => wording.failed,
  });
}
