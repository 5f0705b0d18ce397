import Alert from '@mui/material/Alert';
import Skeleton from '@mui/material/Skeleton';
import { useMemo, type ReactNode } from 'react';
import { isActive } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { watchAttendee } from '@/entities/booking/api/watch-attendee';
import { useSeries } from '@/entities/series/api/watch-series';
import { todaysMeeting } from '@/entities/series/todays-meeting';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { RetryNotice } from '@/ui/retry-notice';

/** For a code of another date of a series: where its member stands with today's meeting. */
export function PlaceToday({ group, userId }: { group: Group; userId: string }): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  const series = useSeries(group.seriesId);
  const groupId = series.data ? todaysMeeting(series.data, group, now)?.id : undefined;
  const booking = useLive(
    useMemo(() => (groupId ? watchAttendee({ groupId, userId }) : null), [groupId, userId]),
  );

  const failed = [series, booking].find(({ error }) => error);
  if (failed) return <RetryNotice text={t('checkIn.today.failed')} onRetry={failed.retry} />;
  if (series.data === undefined || (groupId && booking.data === undefined)) {
    return <Skeleton variant="rounded" height={48} />;
  }
  if (!groupId) return <Alert severity="info">{t('checkIn.today.noMeeting')}</Alert>;

  const status = isActive(booking.data) ? booking.data.status : 'unbooked';
  return (
    <>
      <Alert severity={status === 'booked' ? 'info' : 'error'} sx={{ typography: 'subtitle1' }}>
        {t(`checkIn.today.${status}`)}
      </Alert>
      {status === 'booked' ? (
        <LinkButton to={paths.checkIn(groupId, userId)} size="large">
          {t('checkIn.today.checkIn')}
        </LinkButton>
      ) : (
        <LinkButton to={paths.manageGroup(groupId)} size="large">
          {t('checkIn.today.list')}
        </LinkButton>
      )}
    </>
  );
}
