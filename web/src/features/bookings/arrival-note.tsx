import Typography from '@mui/material/Typography';
import { DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Access, Group } from '@domain/groups/group';
import type { Live } from '@/lib/live/use-live';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { RetryNotice } from '@/ui/retry-notice';

export function ArrivalNote({ group, access }: { group: Group; access: Live<Access> }): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = access;
  if (error) return <RetryNotice text={t('bookings.access.failed')} onRetry={retry} />;
  if (!data?.arrivalNote || group.calledOff) return null;
  return (
    <Callout icon={DoorOpen} title={t('bookings.access.arrivalNote')}>
      <Typography variant="inherit" dir="auto" sx={{ whiteSpace: 'pre-line' }}>
        {data.arrivalNote}
      </Typography>
    </Callout>
  );
}
