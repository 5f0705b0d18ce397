import Box from '@mui/material/Box';
import type { Firestore, Query } from 'firebase/firestore';
import { useMemo, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import * as z from 'zod/mini';
import { LIMITS } from '@domain/limits';
import { QUERIES } from '@domain/queries';
import { LoadFailure } from '@/components/load-failure';
import { StatCard } from '@/components/stat-card';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import { countItems } from '@/lib/live/pages';
import { all, type Source } from '@/lib/live/source';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { overviewWording as wording } from '@/wording/overview';

/** Firestore's own count queries cannot be listened to. */
function watchCount(matches: Query): Source<number> {
  return countItems(watchPage(matches, z.unknown(), LIMITS.ownPage - 1));
}

function watchCounts(firestore: Firestore, uid: string): Source<number[]> {
  return all([
    watchCount(buildQuery(firestore, QUERIES.myGroups, { organiserIds: uid })),
    watchCount(buildQuery(firestore, QUERIES.myBookings, { userId: uid, status: ['booked'] })),
  ]);
}

export function OverviewCounts({ uid }: { uid: string }): ReactNode {
  const firestore = useFirestore();
  const counts = useLive(useMemo(() => watchCounts(firestore, uid), [firestore, uid]));
  if (counts.error) {
    return <LoadFailure title={wording.failed} error={counts.error} onRetry={counts.retry} />;
  }

  const [created, applied] = counts.data ?? [];
  return (
    <Box sx={{ display: 'grid', gap: 3, gridTemplateColumns: { sm: '1fr 1fr' } }}>
      <StatCard label={wording.created} value={created} to={paths.myGroups} picture="groups" />
      <StatCard label={wording.applied} value={applied} to={paths.myBookings} picture="bookings" />
    </Box>
  );
}
