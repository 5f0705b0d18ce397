import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { bookingId, type BookingKey } from '@domain/booking';
import { Refusal } from '@domain/refusal';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { deleted } from '@/lib/api/replies';
import { useApi } from '@/lib/api/use-api';
import { toastFailure } from '@/lib/toast-failure';
import { useAction } from '@/lib/use-action';
import { bookingWording } from '@/wording/bookings';

const wording = bookingWording.cancel;

interface Props {
  /** The dialog is open while there is one. */
  booking: BookingKey | null;
  onClose: () => void;
}

export function CancelBookingDialog({ booking, onClose }: Props): ReactNode {
  const api = useApi();
  const cancel = useAction(async () => {
    if (!booking) return;
    try {
      const reply = await api('DELETE', `/bookings/${encodeURIComponent(bookingId(booking))}`);
      if (deleted.parse(reply).deletedCount > 0) toast.success(wording.done);
      else toast.error(wording.refused);
      onClose();
    } catch (error) {
      toastFailure(error instanceof Refusal ? wording.refused : wording.failed, error);
    }
  });

  return (
    <ConfirmDialog
      open={booking !== null}
      title={wording.title}
      text={wording.text}
      confirmLabel={wording.confirm}
      busy={cancel.busy}
      onConfirm={cancel.run}
      onClose={onClose}
    />
  );
}
