import { useMemo } from 'react';
import { map } from 'rxjs';
import * as z from 'zod/mini';
import { DOCUMENTS } from '@domain/storage/documents';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import { watchDocument } from '@/lib/firebase/watch';
import { combineLive, useLive, type Live } from '@/lib/live/use-live';

interface Counts {
  created: number;
  booked: number;
}

/** Only the server can count what someone created in a club whose groups they may no longer list. */
async function getCounts(): Promise<Counts> {
  const { groupsCreated, groupsApplied } = await api('GET /overview');
  return { created: groupsCreated, booked: groupsApplied };
}

/** A count cannot be listened to, so the server marks the member's document when one changes. */
export function useCounts(uid: string): Live<Counts> {
  const marks = useLive(
    useMemo(
      () => watchDocument(DOCUMENTS.user(uid), z.unknown()).pipe(map((_, index) => index)),
      [uid],
    ),
  );
  const counts = useRequest<Counts>({
    queryKey: ['counts', uid, marks.data],
    queryFn: getCounts,
    enabled: marks.data !== undefined,
    // The member's last counts stay on show until the next ones come.
    placeholderData: (last, lastQuery) => (lastQuery?.queryKey[1] === uid ? last : undefined),
  });
  return combineLive(counts.data, [marks, counts]);
}
