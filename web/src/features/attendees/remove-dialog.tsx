import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { isHeld, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useClub } from '@/entities/club/api/watch-club';
import { toastFailure } from '@/lib/toast-failure';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { TickOption } from '@/ui/form/tick-option';
import { banFromClub } from './api/ban-from-club';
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
  const [banToo, setBanToo] = useState(false);
  const [removed, setRemoved] = useState(false);
  const { userId, userName } = booking;
  const club = useClub(group.clubId).data;
  const bannable =
    club && !isHeld(booking) && club.organisers.every((one) => one.userId !== userId);
  const removal = removalOf(group, booking, now) ?? 'remove';
  const remove = useAction(
    async () => {
      // After a ban that failed, only the ban is left to do.
      if (!removed) await removeAttendee(booking, othersToo);
      setRemoved(true);
      if (bannable && banToo) {
        try {
          await banFromClub(club.id, userId);
        } catch (error) {
          toastFailure(t('clubGroups.ban.failed'), error);
          return;
        }
        toast.success(t('clubGroups.ban.done', { name: userName }));
      } else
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
          hint={
            othersToo || banToo ? t('manage.remove.others.taken') : t('manage.remove.others.kept')
          }
          checked={othersToo || banToo}
          disabled={removed || banToo}
          onChange={setOthersToo}
        />
      )}
      {bannable && (
        <TickOption
          label={t('clubGroups.ban.label')}
          hint={t('clubGroups.ban.hint')}
          checked={banToo}
          onChange={setBanToo}
        />
      )}
    </ConfirmDialog>
  );
}
