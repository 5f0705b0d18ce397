import { bookingId, hasConfirmed, holdsPlace, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useBookingChange } from '@/entities/booking/api/use-booking-change';
import { api } from '@/lib/api/client';
import type { ActionRunner } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';

/** Answers "Still coming?" with yes. */
export function useConfirm(booking: Booking, group: Group): ActionRunner<[]> {
  const { t } = useLanguage();
  const params = { id: bookingId(booking) };
  return useBookingChange(booking, {
    send: () =>
      api('POST /bookings/{id}/confirm', { params }).then(() => t('conditions.question.thanks')),
    shownBy: (stored) =>
      holdsPlace(stored) && hasConfirmed(stored, group) && t('conditions.question.thanks'),
    failed: () => t('conditions.question.failed'),
  });
}
