import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { isHeld, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { TickOption } from '@/ui/form/tick-option';
import { useRemoveAttendee } from './api/remove-attendee';
import { consequences, removalOf } from './removal';

interface Props {
  group: Group;
  booking: Booking;
  onClose: () => void;
}

export function RemoveDialog({ group, booking, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const removeAttendee = useRemoveAttendee();
  const now = useNow();
  const [othersToo, setOthersToo] = useState(false);
  const { userName } = booking;
  const removal = removalOf(group, booking, now) ?? 'remove';
  const remove = useAction(
    async () => {
      await removeAttendee(booking, othersToo);
      toast.success(
        othersToo
          ? t('manage.remove.others.done', { name: userName })
          : t(`manage.${removal}.done`, { name: userName }),
      );
      onClose();
    },
    t(`manage.${removal}.failed`),
  );

  return (
    <ConfirmDialog
      open
      title={t(`manage.${removal}.question`, { name: userName })}
      text={consequences(group, booking, now, t)}
      confirmLabel={t(`manage.${removal}.confirm`)}
      busy={remove.busy}
      onConfirm={remove.run}
      onClose={onClose}
    >
      {group.seriesId && !isHeld(booking) && (
        <TickOption
          label={t('manage.remove.others.label')}
          hint={othersToo ? t('manage.remove.others.taken') : t('manage.remove.others.kept')}
          checked={othersToo}
          onChange={setOthersToo}
        />
      )}
    </ConfirmDialog>
  );
}
