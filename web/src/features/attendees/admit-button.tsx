import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Booking } from '@domain/bookings/booking';
import { placesLeft, type Group } from '@domain/groups/group';
import { admitAttendee } from '@/entities/booking/api/admit-attendee';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';

/** Gives free places to a waiting party, once the line has stopped moving by itself. */
export function AdmitButton({ group, booking }: { group: Group; booking: Booking }): ReactNode {
  const { t } = useLanguage();
  const { userName, places } = booking;
  const admit = useAction(async () => {
    await admitAttendee(booking);
    toast.success(t('manage.admit.done', { name: userName }));
  }, t('manage.admit.failed'));

  return (
    <Button
      variant="contained"
      size="small"
      aria-label={t('manage.admit.person', { name: userName })}
      disabled={places > placesLeft(group)}
      loading={admit.busy}
      onClick={admit.run}
      sx={{ flexShrink: 0, ml: 0.5, px: { xs: 1.25, sm: 2 } }}
    >
      {t('manage.admit.action')}
    </Button>
  );
}
