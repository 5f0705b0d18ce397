import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { lineClamp } from '@/ui/line-clamp';
import { paths } from '@/lib/paths';
import { RADIUS } from '@/theme/tokens';
// Not loaded on demand: there may be no signal at the door.
import { QrCode } from '@/ui/qr-code';

const FRAME = {
  display: 'grid',
  maxWidth: 280,
  aspectRatio: '1',
  mx: 'auto',
  mb: 1.5,
  overflow: 'hidden',
  borderRadius: RADIUS.surface,
};

interface Props {
  group: Group;
  booking: Booking;
  onClose: () => void;
}

/** The code that takes the organiser's camera to this member's check-in page. */
export function CheckInDialog({ group, booking, onClose }: Props): ReactNode {
  const { t, format } = useLanguage();
  const address = location.origin + paths.checkIn(group.id, booking.userId);
  return (
    <Dialog open onClose={onClose} maxWidth="xs" fullWidth sx={{ textAlign: 'center' }}>
      <DialogTitle dir="auto">
        <Box component="span" sx={lineClamp(2)}>
          {group.groupName}
        </Box>
      </DialogTitle>
      <DialogContent tabIndex={0}>
        <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
          {format.moment(group.startsAt, group.timeZone)}
        </Typography>
        <Box sx={FRAME}>
          <QrCode text={address} label={t('bookings.checkIn.action')} />
        </Box>
        <Typography variant="subtitle1">
          <bdi>{booking.userName}</bdi> {t('bookings.guests.plus', { count: booking.places - 1 })}
        </Typography>
        <Typography variant="body2" role="status" color="textSecondary">
          {booking.checkedInAt ? t('bookings.checkIn.done') : t('bookings.checkIn.text')}
        </Typography>
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" fullWidth onClick={onClose}>
          {t('bookings.checkIn.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
