import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import type { Language } from '@domain/language/language';
import type { Live } from '@/lib/live/use-live';
import { useLanguage } from '@/locales/use-language';
import { RetryNotice } from '@/ui/retry-notice';
import type { Later, LaterMeeting } from './api/get-later-meetings';
import { DateBadges } from './date-badges';

function labelOf({ startsAt, timeZone, status }: LaterMeeting, { t, format }: Language): string {
  const date = format.date(startsAt, timeZone);
  return status === 'upcoming' ? date : `${date} · ${t(`group.status.${status}`)}`;
}

interface Props {
  group: Group;
  change: 'edit' | 'call-off' | 'delete';
  later: Live<Later>;
}

/** Which meetings a change to "this and all later ones" reaches, and how many people hear of it. */
export function LaterMeetings({ group, change, later: { data, error, retry } }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  if (error) return <RetryNotice text={t('later.failed')} onRetry={retry} />;
  const told = change === 'edit' ? 'later.toldOfEdit' : 'later.told';

  return (
    <Stack spacing={1.5}>
      <Typography variant="body2" role="status">
        {data ? (
          <>
            <strong>{t(`later.reaches.${change}`, { count: data.meetings.length })}</strong>{' '}
            {data.people === 0
              ? t('later.nobody')
              : t(told, { count: data.people, bound: data.morePeople ? 'atLeast' : 'exactly' })}
            {data.people > 0 && group.admission !== 'first-come' && ` ${t('later.requestsToo')}`}
          </>
        ) : (
          t('later.loading')
        )}
      </Typography>
      {data ? (
        <DateBadges
          label={t('later.dates')}
          dates={data.meetings.map((meeting) => labelOf(meeting, language))}
        />
      ) : (
        <Skeleton variant="rounded" height={56} />
      )}
    </Stack>
  );
}
