import Typography from '@mui/material/Typography';
import { DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Callout } from '@/components/callout';
import { RetryNotice } from '@/components/retry-notice';
import { bookingWording } from '@/wording/bookings';
import type { Standing } from './booking-state';
import { useAccess } from './use-access';

const wording = bookingWording.access;

export function ArrivalNote({ standing }: { standing: Standing }): ReactNode {
  const { data, error, retry } = useAccess(standing);
  if (error) return <RetryNotice text={wording.failed} onRetry={retry} />;
  if (!data?.arrivalNote || standing.group.calledOff) return null;
  return (
    <Callout icon={DoorOpen} title={wording.arrivalNote}>
      <Typography variant="inherit" dir="auto" sx={{ whiteSpace: 'pre-line' }}>
        {data.arrivalNote}
      </Typography>
    </Callout>
  );
}
