import Typography from '@mui/material/Typography';
import { DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Access, Group } from '@domain/groups/group';
import { Callout } from '@/components/callout';
import { RetryNotice } from '@/components/retry-notice';
import type { Live } from '@/lib/live/use-live';
import { bookingWording } from '@/wording/bookings';

const wording = bookingWording.access;

export function ArrivalNote({ group, access }: { group: Group; access: Live<Access> }): ReactNode {
  const { data, error, retry } = access;
  if (error) return <RetryNotice text={wording.failed} onRetry={retry} />;
  if (!data?.arrivalNote || group.calledOff) return null;
  return (
    <Callout icon={DoorOpen} title={wording.arrivalNote}>
      <Typography variant="inherit" dir="auto" sx={{ whiteSpace: 'pre-line' }}>
        {data.arrivalNote}
      </Typography>
    </Callout>
  );
}
