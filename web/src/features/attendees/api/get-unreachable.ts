import { useEffect, useRef, useState } from 'react';
import * as z from 'zod/mini';
import { isFormer, isHeld, type Booking } from '@domain/bookings/booking';
import { LIMITS } from '@domain/limits';
import { useApi } from '@/lib/api/use-api';
import { useMailEnabled } from '@/lib/api/use-mail-enabled';

const attendees = z.array(z.object({ userId: z.string(), reachable: z.boolean() }));

/** The uids whom an announcement would not reach by mail. Each member shown is asked about once. */
export function useUnreachable(groupId: string, shown: Booking[] | undefined): string[] {
  const api = useApi();
  const mailEnabled = useMailEnabled();
  const askedRef = useRef(new Set<string>());
  const [unreachable, setUnreachable] = useState<string[]>([]);

  useEffect(() => {
    if (!mailEnabled || !shown) return;
    const asked = askedRef.current;
    const members = shown.filter((one) => !isHeld(one) && !isFormer(one));
    const fresh = members.map(({ userId }) => userId).filter((userId) => !asked.has(userId));

    while (fresh.length > 0) {
      const some = fresh.splice(0, LIMITS.namedAttendees);
      for (const userId of some) asked.add(userId);
      api('GET', `/groups/${groupId}/attendees?userIds=${some.join()}`)
        .then((reply) => {
          const found = attendees.parse(reply).filter(({ reachable }) => !reachable);
          setUnreachable((known) => [...known, ...found.map(({ userId }) => userId)]);
        })
        // The list works without this, and its next change asks again.
        .catch(() => some.forEach((userId) => asked.delete(userId)));
    }
  }, [api, groupId, mailEnabled, shown]);

  return unreachable;
}
