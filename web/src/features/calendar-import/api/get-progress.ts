import { useQuery, type QueryKey } from '@tanstack/react-query';
import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

export type Progress = ReplyOf<'GET /clubs/{id}/imports/latest'>;

const POLL_MS = 1500;

export const progressKey = (id: string): QueryKey => ['club-import', id];

/** The club's latest import. It is asked for again while that runs, or does not answer. */
export function useProgress(id: string): Progress | undefined {
  return useQuery({
    queryKey: progressKey(id),
    queryFn: () => api('GET /clubs/{id}/imports/latest', { params: { id } }),
    refetchInterval: ({ state }) => (state.data?.running || state.error ? POLL_MS : false),
  }).data;
}
