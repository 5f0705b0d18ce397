import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { useConfirm } from './api/confirm-booking';
import { describeDeadline } from './describe-deadline';

interface Props {
  booking: Booking;
  group: Group;
  now: Date;
  due: Date;
}

/** "Still coming?" in a row of My Bookings. */
export function RowQuestion({ booking, group, now, due }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const confirm = useConfirm(booking, group);
  return (
    <>
      <Typography variant="subtitle2" color="textPrimary">
        {t('conditions.question.title')}
      </Typography>
      {describeDeadline(due, group.timeZone, now, language)}
      <Box sx={{ mt: 1, whiteSpace: 'nowrap' }}>
        <Button size="small" variant="contained" loading={confirm.busy} onClick={confirm.run}>
          {t('conditions.question.yes')}
        </Button>
      </Box>
    </>
  );
}
