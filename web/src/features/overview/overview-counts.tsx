import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { LoadFailure } from '@/ui/load-failure';
import { StatCard } from '@/ui/stat-card';
import { overviewWording as wording } from '@/wording/overview';
import { useCounts } from './api/get-counts';

export function OverviewCounts({ uid }: { uid: string }): ReactNode {
  const counts = useCounts(uid);
  if (counts.error) {
    return <LoadFailure title={wording.failed} error={counts.error} onRetry={counts.retry} />;
  }

  const { created, booked } = counts.data ?? {};
  return (
    <Box sx={{ display: 'grid', gap: 3, gridTemplateColumns: { sm: '1fr 1fr' } }}>
      <StatCard label={wording.created} value={created} to={paths.myGroups} picture="groups" />
      <StatCard label={wording.applied} value={booked} to={paths.myBookings} picture="bookings" />
    </Box>
  );
}
