import { useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { LIMITS } from '@domain/limits';
import { useApi } from '@/lib/api/use-api';
import { useMailEnabled } from '@/lib/api/use-mail-enabled';

const attendees = z.array(
  z.object({ userId: z.string(), held: z.boolean(), reachable: z.boolean() }),
);

/** The uids, among the first `count` people, whom an announcement would not reach by mail. */
export function useUnreachable(groupId: string, count: number): string[] {
  const api = useApi();
  const limit = useMailEnabled() ? Math.min(count, LIMITS.ownPage) : 0;
  const [unreachable, setUnreachable] = useState<string[]>([]);

  useEffect(() => {
    if (limit === 0) return;
    let wanted = true;
    api('GET', `/groups/${groupId}/attendees?limit=${limit}`)
      .then((reply) => {
        const members = attendees.parse(reply).filter(({ held, reachable }) => !held && !reachable);
        if (wanted) setUnreachable(members.map(({ userId }) => userId));
      })
      // The list works without this, so a failure leaves it with what it last knew.
      .catch(() => undefined);
    return () => {
      wanted = false;
    };
  }, [api, groupId, limit]);

  return unreachable;
}
