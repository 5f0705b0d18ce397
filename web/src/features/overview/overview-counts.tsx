import Box from '@mui/material/Box';
import { getCountFromServer, limit, query, type Firestore, type Query } from 'firebase/firestore';
import { useMemo, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import * as z from 'zod/mini';
import { dismissedBy } from '@domain/bookings/booking';
import { LIMITS } from '@domain/limits';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchDocument } from '@/lib/firebase/watch';
import { follow, once, type Source } from '@/lib/live/source';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { LoadFailure } from '@/ui/load-failure';
import { StatCard } from '@/ui/stat-card';
import { overviewWording as wording } from '@/wording/overview';

/** A count cannot be listened to, so the server marks the member's document when one changes. */
function watchCounts(firestore: Firestore, uid: string): Source<number[]> {
  const booked = { userId: uid, status: ['booked'] };
  const counted = () => [
    buildQuery(firestore, QUERIES.myGroups, { organiserIds: uid }),
    buildQuery(firestore, QUERIES.myBookings, booked),
    buildQuery(firestore, QUERIES.myPastBookings, { ...booked, ...dismissedBy(new Date()) }),
  ];
  // The rules want a limit even of a count.
  const count = async (matches: Query) =>
    (await getCountFromServer(query(matches, limit(LIMITS.browserQuery)))).data().count;
  return follow(watchDocument(firestore, DOCUMENTS.user(uid), z.unknown()), () =>
    once(() => Promise.all(counted().map(count))),
  );
}

export function OverviewCounts({ uid }: { uid: string }): ReactNode {
  const firestore = useFirestore();
  const counts = useLive(useMemo(() => watchCounts(firestore, uid), [firestore, uid]));
  if (counts.error) {
    return <LoadFailure title={wording.failed} error={counts.error} onRetry={counts.retry} />;
  }

  const [created, booked, dismissed = 0] = counts.data ?? [];
  const applied = booked && booked - dismissed;
  return (
    <Box sx={{ display: 'grid', gap: 3, gridTemplateColumns: { sm: '1fr 1fr' } }}>
      <StatCard label={wording.created} value={created} to={paths.myGroups} picture="groups" />
      <StatCard label={wording.applied} value={applied} to={paths.myBookings} picture="bookings" />
    </Box>
  );
}
