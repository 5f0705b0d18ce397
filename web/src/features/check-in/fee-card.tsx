import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Attendee } from '@/entities/booking/api/watch-attendee';
import { PaidTick } from '@/entities/booking/paid-tick';
import { useLanguage } from '@/locales/use-language';
import { Note } from '@/ui/section';

/** Under the answer at the door: the price, and whether it has been paid. */
export function FeeCard({ price, attendee }: { price: string; attendee: Attendee }): ReactNode {
  const { t } = useLanguage();
  return (
    <Card sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', p: 2 }}>
      <Box sx={{ minWidth: 0 }}>
        <Typography variant="subtitle1">
          {attendee.paidAt ? t('checkIn.paid.yes') : t('checkIn.paid.no')}
        </Typography>
        <Note>
          <bdi>{price}</bdi>
        </Note>
        {attendee.unsent && !attendee.checkInUnsent && (
          <Note>{t('checkIn.results.sending.text')}</Note>
        )}
      </Box>
      <PaidTick booking={attendee} name={attendee.userName} />
    </Card>
  );
}
