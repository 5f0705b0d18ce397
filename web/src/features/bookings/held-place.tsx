import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import type { BookingKey } from '@domain/booking';
import { groupStatus } from '@domain/group';
import { bookingWording as wording } from '@/wording/bookings';
import type { Standing } from './booking-state';
import { CancelBookingDialog } from './cancel-booking-dialog';

/** Tells a member that they are in, even of a full group, and lets them give the place back. */
export function HeldPlace({ standing, now }: { standing: Standing; now: Date }): ReactNode {
  const [cancelling, setCancelling] = useState<BookingKey | null>(null);
  const { group, booking } = standing;
  const held = booking?.status === 'booked' && groupStatus(group, now) === 'upcoming';

  return (
    <>
      {held && (
        <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
          <Typography variant="body2" color="success" sx={{ fontWeight: 600 }}>
            {wording.holdsPlace}
          </Typography>
          <Button size="small" color="inherit" onClick={() => setCancelling(booking)}>
            {wording.cancel.action}
          </Button>
        </Stack>
      )}
      <CancelBookingDialog booking={cancelling} onClose={() => setCancelling(null)} />
    </>
  );
}
