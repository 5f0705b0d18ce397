import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { isHeld, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { SITE } from '@domain/site';
import { updateMembership } from '@/entities/club/api/update-membership';
import { useClub } from '@/entities/club/api/watch-club';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { TickOption } from '@/ui/form/tick-option';
import { Note } from '@/ui/section';
import { useRemoveAttendee } from './api/remove-attendee';
import { banConsequences, consequences, removalOf } from './removal';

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
  const { userId, userName } = booking;
  const club = useClub(group.clubId).data;
  const bannable =
    club && !isHeld(booking) && club.organisers.every((one) => one.userId !== userId);
  const removal = removalOf(group, booking, now) ?? 'remove';
  const banning = bannable && banToo;
  const others = othersToo || banToo ? 'taken' : 'kept';
  const remove = useAction(
    async () => {
      // The ban ends their bookings by itself. A removal beside it would outlast its lifting.
      if (banning) await updateMembership(club.id, userId, { role: 'banned' });
      else await removeAttendee(booking, othersToo);
      const done = othersToo ? 'manage.remove.others.done' : (`manage.${removal}.done` as const);
      toast.success(t(banning ? 'clubGroups.ban.done' : done, { name: userName }));
      onClose();
    },
    t(banning ? 'clubGroups.ban.failed' : `manage.${removal}.failed`),
  );

  return (
    <ConfirmDialog
      open
      title={t(`manage.${removal}.question`, { name: userName })}
      text={(banning ? banConsequences : consequences)(group, booking, now, t)}
      confirmLabel={t(`manage.${removal}.confirm`)}
      busy={remove.busy}
      onConfirm={remove.run}
      onClose={onClose}
    >
      {removal === 'remove' && booking.paidAt && (
        <Note>{t('manage.remove.paid', { site: SITE.name })}</Note>
      )}
      {group.seriesId && !isHeld(booking) && (
        <TickOption
          label={t('manage.remove.others.label')}
          hint={
            group.admission === 'first-come'
              ? t(`manage.remove.others.${others}`)
              : t(`manage.remove.others.withRequests.${others}`)
          }
          checked={othersToo || banToo}
          disabled={banToo}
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
