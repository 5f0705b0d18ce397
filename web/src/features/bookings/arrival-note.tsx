import Typography from '@mui/material/Typography';
import { DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Access, Group } from '@domain/groups/group';
import type { Live } from '@/lib/live/use-live';
import { Callout } from '@/ui/callout';
import { RetryNotice } from '@/ui/retry-notice';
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
