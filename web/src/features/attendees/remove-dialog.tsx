import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { isHeld, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { TickOption } from '@/ui/form/tick-option';
import { manageWording } from '@/wording/manage';
import { useRemoveAttendee } from './api/remove-attendee';
import { consequences, removalOf } from './removal';

const { others } = manageWording.remove;

interface Props {
  group: Group;
  booking: Booking;
  onClose: () => void;
}

export function RemoveDialog({ group, booking, onClose }: Props): ReactNode {
  const removeAttendee = useRemoveAttendee();
  const now = useNow();
  const [othersToo, setOthersToo] = useState(false);
  const { userName } = booking;
  const wording = manageWording[removalOf(group, booking, now) ?? 'remove'];
  const remove = useAction(async () => {
    await removeAttendee(booking, othersToo);
    toast.success(othersToo ? others.done(userName) : wording.done(userName));
    onClose();
  }, wording.failed);

  return (
    <ConfirmDialog
      open
      title={`${wording.open(userName)}?`}
      text={consequences(group, booking, now)}
      confirmLabel={wording.confirm}
      busy={remove.busy}
      onConfirm={remove.run}
      onClose={onClose}
    >
      {group.seriesId && !isHeld(booking) && (
        <TickOption
          label={others.label}
          hint={othersToo ? others.taken : others.kept}
          checked={othersToo}
          onChange={setOthersToo}
        />
      )}
    </ConfirmDialog>
  );
}
