import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Booking } from '@domain/booking';
import { Refusal } from '@domain/refusal';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { deleted } from '@/lib/api/replies';
import { useApi } from '@/lib/api/use-api';
import { toastFailure } from '@/lib/toast-failure';
import { useAction } from '@/lib/use-action';
import { bookingWording } from '@/wording/bookings';
import { bookingPath } from './booking-path';

interface Props {
  booking: Booking;
  onClose: () => void;
}

/** Asks before giving back a place, or a turn in the line. */
export function CancelBookingDialog({ booking, onClose }: Props): ReactNode {
  const wording = booking.status === 'waitlisted' ? bookingWording.leave : bookingWording.cancel;
  const api = useApi();
  const cancel = useAction(
    async () => {
      const reply = await api('DELETE', bookingPath(booking));
      if (deleted.parse(reply).deletedCount > 0) toast.success(wording.done);
      else toast.error(wording.refused);
      onClose();
    },
    (error) => {
      toastFailure(error instanceof Refusal ? wording.refused : wording.failed, error);
    },
  );

  return (
    <ConfirmDialog
      open
      title={wording.title}
      text={wording.text}
      confirmLabel={wording.confirm}
      busy={cancel.busy}
      onConfirm={cancel.run}
      onClose={onClose}
    />
  );
}
