import { getCountFromServer, limit, query, type Firestore, type Query } from 'firebase/firestore';
import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import { map } from 'rxjs';
import * as z from 'zod/mini';
import { dismissedBy } from '@domain/bookings/booking';
import { LIMITS } from '@domain/limits';
import { organisedBy } from '@domain/permissions';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { useRequest } from '@/lib/api/use-request';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchDocument } from '@/lib/firebase/watch';
import { combineLive, useLive, type Live } from '@/lib/live/use-live';

interface Counts {
  created: number;
  booked: number;
}

// The rules want a limit even of a count.
const count = async (matches: Query): Promise<number> =>
  (await getCountFromServer(query(matches, limit(LIMITS.browserQuery)))).data().count;

async function getCounts(firestore: Firestore, uid: string): Promise<Counts> {
  const mine = { userId: uid, status: ['booked'] };
  const [created, booked, dismissed] = await Promise.all([
    count(buildQuery(firestore, QUERIES.myGroups, organisedBy(uid))),
    count(buildQuery(firestore, QUERIES.myBookings, mine)),
    count(buildQuery(firestore, QUERIES.myPastBookings, { ...mine, ...dismissedBy(new Date()) })),
  ]);
  return { created, booked: booked - dismissed };
}

/** A count cannot be listened to, so the server marks the member's document when one changes. */
export function useCounts(uid: string): Live<Counts> {
  const firestore = useFirestore();
  const marks = useLive(
    useMemo(
      () =>
        watchDocument(firestore, DOCUMENTS.user(uid), z.unknown()).pipe(map((_, index) => index)),
      [firestore, uid],
    ),
  );
  const counts = useRequest<Counts>({
    queryKey: ['counts', uid, marks.data],
    queryFn: () => getCounts(firestore, uid),
    enabled: marks.data !== undefined,
    // The member's last counts stay on show until the next ones come.
    placeholderData: (last, lastQuery) => (lastQuery?.queryKey[1] === uid ? last : undefined),
  });
  return combineLive(counts.data, [marks, counts]);
}
