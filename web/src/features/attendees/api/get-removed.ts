import type { QueryKey } from '@tanstack/react-query';
import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';

export const removedKey = (groupId: string): QueryKey => ['removed', groupId];

/** The list is not live: whatever changes it resets this query. */
export function useRemoved(groupId: string): Live<ReplyOf<'GET /groups/{id}/removed'>> {
  return useRequest({
    queryKey: removedKey(groupId),
    queryFn: () => api('GET /groups/{id}/removed', { params: { id: groupId } }),
  });
}
