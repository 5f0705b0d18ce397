import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { formatDate } from '@domain/time/format-english';
import type { Live } from '@/lib/live/use-live';
import { RetryNotice } from '@/ui/retry-notice';
import { groupWording } from '@/wording/group';
import { laterWording as wording } from '@/wording/later';
import type { Later, LaterMeeting } from './api/get-later-meetings';
import { DateBadges } from './date-badges';

function labelOf({ startsAt, timeZone, status }: LaterMeeting): string {
  const date = formatDate(startsAt, timeZone);
  return status === 'upcoming' ? date : `${date} · ${groupWording.status[status]}`;
}

interface Props {
  change: keyof typeof wording.reaches;
  later: Live<Later>;
}

/** Which meetings a change to "this and all later ones" reaches, and how many people hear of it. */
export function LaterMeetings({ change, later: { data, error, retry } }: Props): ReactNode {
  if (error) return <RetryNotice text={wording.failed} onRetry={retry} />;
  const told = change === 'edit' ? wording.toldOfEdit : wording.told;

  return (
    <Stack spacing={1.5}>
      <Typography variant="body2" role="status">
        {data ? (
          <>
            <strong>{wording.reaches[change](data.meetings.length)}</strong>{' '}
            {data.people === 0 ? wording.nobody : told(data.people, data.morePeople)}
          </>
        ) : (
          wording.loading
        )}
      </Typography>
      {data ? (
        <DateBadges label={wording.dates} dates={data.meetings.map(labelOf)} />
      ) : (
        <Skeleton variant="rounded" height={56} />
      )}
    </Stack>
  );
}
