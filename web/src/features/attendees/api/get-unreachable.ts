import { useQueries, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { isFormer, isHeld, type Booking } from '@domain/bookings/booking';
import { LIMITS } from '@domain/limits';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { api } from '@/lib/api/client';

async function getUnreachable(id: string, userIds: string[]): Promise<string[]> {
  const query = { userIds: userIds.join(), answers: 'omit' } as const;
  const attendees = await api('GET /groups/{id}/attendees', { params: { id }, query });
  return attendees.filter(({ reachable }) => !reachable).map(({ userId }) => userId);
}

/** The uids whom an announcement would not reach by mail. Each member shown is asked about once. */
export function useUnreachable(groupId: string, shown: Booking[] | undefined): string[] {
  const queryClient = useQueryClient();
  const mailEnabled = useMailEnabled();
  const [batches, setBatches] = useState<string[][]>([]);

  const asked = new Set(batches.flat());
  const fresh = (shown ?? [])
    .filter((one) => !isHeld(one) && !isFormer(one) && !asked.has(one.userId))
    .map(({ userId }) => userId);
  if (mailEnabled && fresh.length > 0)
    setBatches([...batches, fresh.slice(0, LIMITS.namedAttendees)]);

  // The list works without this, and its next change asks again.
  useEffect(() => {
    void queryClient.refetchQueries({
      queryKey: ['unreachable', groupId],
      predicate: ({ state }) => state.status === 'error',
    });
  }, [queryClient, groupId, shown]);

  return useQueries({
    queries: batches.map((userIds) => ({
      queryKey: ['unreachable', groupId, userIds],
      queryFn: () => getUnreachable(groupId, userIds),
    })),
  }).flatMap(({ data = [] }) => data);
}
