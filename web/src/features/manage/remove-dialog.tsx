import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { isHeld, type Booking } from '@domain/booking';
import type { Group } from '@domain/group';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { useApi } from '@/lib/api/use-api';
import { useAction } from '@/lib/use-action';
import { manageWording } from '@/wording/manage';

const wording = manageWording.remove;

function consequences(group: Group, booking: Booking): string {
  if (isHeld(booking)) return wording.held;
  const atOnce = booking.status === 'booked' ? wording.booked : wording.waiting;
  return `${atOnce} ${group.seriesId ? wording.barredFromSeries : wording.barred}`;
}

interface Props {
  group: Group;
  booking: Booking;
  onRemoved: () => void;
  onClose: () => void;
}

export function RemoveDialog({ group, booking, onRemoved, onClose }: Props): ReactNode {
  const api = useApi();
  const remove = useAction(async () => {
    await api('DELETE', `/groups/${group.id}/attendees/${booking.userId}`);
    toast.success(wording.done(booking.userName));
    onRemoved();
    onClose();
  }, wording.failed);

  return (
    <ConfirmDialog
      open
      title={wording.title(booking.userName)}
      text={consequences(group, booking)}
      confirmLabel={wording.confirm}
      busy={remove.busy}
      onConfirm={remove.run}
      onClose={onClose}
    />
  );
}
