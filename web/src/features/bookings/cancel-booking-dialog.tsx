import type { ReactNode } from 'react';
import { isCurrent, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { phrase } from '@domain/language/phrase';
import { Refusal } from '@domain/refusal';
import { useBookingChange } from '@/entities/booking/api/use-booking-change';
import { MeetingName } from '@/entities/group/meeting-name';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { cancelBooking } from './api/cancel-booking';
import { cancelEffect, wayOut } from './booking-state';

interface Props {
  group: Group;
  booking: Booking;
  now: Date;
  onClose: () => void;
}

/** Asks before giving back a place, a turn in the line or a request, or hiding a meeting that took place. */
export function CancelBookingDialog({ group, booking, now, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const effect = cancelEffect(booking, group, now);
  const action = wayOut(booking, group, now);
  const cancel = useBookingChange(booking, {
    async send() {
      const { deletedCount } = await cancelBooking(booking);
      onClose();
      if (deletedCount > 0) return t(`bookings.${action}.done`);
      throw new Refusal('booking-not-found', phrase('bookings.nothingToCancel'));
    },
    shownBy: (stored) => !isCurrent(stored) && t(`bookings.${action}.done`),
    failed: (error) => t(`bookings.${action}.${error instanceof Refusal ? 'refused' : 'failed'}`),
  });

  // After the start there is no joining again, which is all that the other two texts are about.
  const text = [
    (action === 'cancel' || !effect) && t(`bookings.${action}.text`),
    effect && t(`bookings.cancelEffects.${effect}`),
  ];
  return (
    <ConfirmDialog
      open
      title={t(`bookings.${action}.title`)}
      text={text.filter(Boolean).join(' ')}
      confirmLabel={t(`bookings.${action}.confirm`)}
      busy={cancel.busy}
      onConfirm={cancel.run}
      onClose={onClose}
    >
      <MeetingName group={group} />
    </ConfirmDialog>
  );
}
