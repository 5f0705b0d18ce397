import { useEffect, useRef, useState } from 'react';
import * as z from 'zod/mini';
import type { Booking } from '@domain/booking';
import { LIMITS } from '@domain/limits';
import { useApi } from '@/lib/api/use-api';
import { useMailEnabled } from '@/lib/api/use-mail-enabled';

const attendees = z.array(
  z.object({ userId: z.string(), held: z.boolean(), reachable: z.boolean() }),
);

/** The API's order. */
const byArrival = (first: Booking, second: Booking): number =>
  first.bookedAt.getTime() - second.bookedAt.getTime() || (first.userId < second.userId ? -1 : 1);

/** A cursor is a time and an id, and the beginning of an id sorts just before it. */
const cursorBefore = ({ bookedAt, userId }: Booking): string =>
  `${bookedAt.getTime()}.${userId.slice(0, -1) || '-'}`;

/** The uids whom an announcement would not reach by mail. Each row shown is asked about once. */
export function useUnreachable(groupId: string, shown: Booking[] | undefined): string[] {
  const api = useApi();
  const mailEnabled = useMailEnabled();
  const askedRef = useRef(new Set<string>());
  const [unreachable, setUnreachable] = useState<string[]>([]);

  useEffect(() => {
    const asked = askedRef.current;
    const fresh = (shown ?? []).filter(({ userId }) => !asked.has(userId)).sort(byArrival);
    const [first] = fresh;
    if (!mailEnabled || !first) return;
    for (const { userId } of fresh) asked.add(userId);

    // The API lists the booked and the waiting together, so others may stand between these.
    const limit = Math.min(2 * fresh.length, LIMITS.ownPage);
    api('GET', `/groups/${groupId}/attendees?limit=${limit}&after=${cursorBefore(first)}`)
      .then((reply) => {
        const members = attendees.parse(reply).filter(({ held, reachable }) => !held && !reachable);
        setUnreachable((known) => [...known, ...members.map(({ userId }) => userId)]);
      })
      // The list works without this, and its next change asks again.
      .catch(() => fresh.forEach(({ userId }) => asked.delete(userId)));
  }, [api, groupId, mailEnabled, shown]);

  return unreachable;
}
