import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import type { BookingKey } from '@domain/booking';
import { groupStatus } from '@domain/group';
import { bookingWording as wording } from '@/wording/bookings';
import type { Standing } from './booking-state';
import { CancelBookingDialog } from './cancel-booking-dialog';

/** Tells a member that they are in, and lets them give the place back. */
export function HeldPlace({ standing, now }: { standing: Standing; now: Date }): ReactNode {
  const [cancelling, setCancelling] = useState<BookingKey | null>(null);
  const { group, booking } = standing;
  const held = booking?.status === 'booked' && groupStatus(group, now) === 'upcoming';

  const cancel = (
    <Button size="small" variant="outlined" onClick={() => setCancelling(booking)}>
      {wording.cancel.action}
    </Button>
  );
  return (
    <>
      {held && (
        <Alert
          severity="success"
          role="status"
          action={cancel}
          sx={{ py: 1, alignItems: 'center', '.MuiAlert-action': { flexShrink: 0, pt: 0, mr: 0 } }}
        >
          {wording.holdsPlace}
        </Alert>
      )}
      <CancelBookingDialog booking={cancelling} onClose={() => setCancelling(null)} />
    </>
  );
}
