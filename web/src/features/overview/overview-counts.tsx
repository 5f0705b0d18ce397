import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LoadFailure } from '@/ui/load-failure';
import { StatCard } from '@/ui/stat-card';
import { useCounts } from './api/get-counts';

export function OverviewCounts({ uid }: { uid: string }): ReactNode {
  const { t } = useLanguage();
  const counts = useCounts(uid);
  if (counts.error) {
    return <LoadFailure title={t('overview.failed')} error={counts.error} onRetry={counts.retry} />;
  }

  const { created, booked } = counts.data ?? {};
  return (
    <Box sx={{ display: 'grid', gap: { xs: 1.5, sm: 2 }, gridTemplateColumns: '1fr 1fr' }}>
      <StatCard
        label={t('overview.created')}
        value={created}
        to={paths.myGroups}
        picture="groups"
      />
      <StatCard
        label={t('overview.applied')}
        value={booked}
        to={paths.myBookings}
        picture="bookings"
      />
    </Box>
  );
}
