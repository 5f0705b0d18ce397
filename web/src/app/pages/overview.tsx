import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { DateListSkeleton } from '@/entities/group/date-list';
import { isToday } from '@/entities/series/todays-meeting';
import { useNextBookings } from '@/features/bookings/api/watch-next-bookings';
import { NextTicket } from '@/features/bookings/next-ticket';
import { ComingUp } from '@/features/browse/coming-up';
import { AddToCalendar } from '@/features/calendar/add-to-calendar';
import { useHostedDates } from '@/features/overview/api/watch-hosted-dates';
import { OverviewCounts } from '@/features/overview/overview-counts';
import { OwnDates } from '@/features/overview/own-dates';
import { TodaysDoor } from '@/features/overview/todays-door';
import { RowQuestion } from '@/features/still-coming/row-question';
import { useSignedInMember } from '@/lib/member';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';
import { RetryNotice } from '@/ui/retry-notice';

const COLUMNS = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(26rem, 100%), 1fr))',
  alignItems: 'start',
  gap: { xs: 3, md: 4 },
};

export function Component(): ReactNode {
  const { t } = useLanguage();
  const { uid, displayName } = useSignedInMember();
  const now = useNow();
  const next = useNextBookings(uid, now);
  const hosting = useHostedDates(uid, now);
  // Both show at once, so that today's door list does not push a ticket from under a thumb.
  const loaded = [next, hosting].every(({ data, error }) => data !== undefined || error);

  const today = hosting.data?.find((group) => !group.calledOff && isToday(group, now));
  const hosted = hosting.data?.filter((group) => group !== today) ?? [];
  const booked = typeof next.data === 'object' ? next.data.later : [];

  function dates(): ReactNode {
    if (!loaded) return <DateListSkeleton />;
    if (hosted.length + booked.length === 0) return <ComingUp now={now} />;
    return <OwnDates hosted={hosted} booked={booked} now={now} />;
  }

  return (
    <>
      <PageTitle page={t('overview.page')} />
      <PageHeading
        title={t('overview.welcome', { name: displayName ?? t('layout.unnamedUser') })}
        intro={t('overview.intro')}
      />
      {loaded && today && <TodaysDoor group={today} now={now} />}
      <Box sx={COLUMNS}>
        <Stack spacing={2}>
          <NextTicket
            next={loaded ? next : { ...next, data: undefined }}
            now={now}
            Question={RowQuestion}
            Calendar={AddToCalendar}
          />
          <OverviewCounts uid={uid} />
        </Stack>
        <Stack spacing={3}>
          {hosting.error && (
            <RetryNotice text={t('overview.hostingFailed')} onRetry={hosting.retry} />
          )}
          {dates()}
        </Stack>
      </Box>
    </>
  );
}
