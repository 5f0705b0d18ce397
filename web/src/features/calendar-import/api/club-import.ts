import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReplyOf } from '@contracts/operations';
import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce } from '@/lib/api/use-post-once';

export type Progress = ReplyOf<'GET /clubs/{id}/imports/latest'>;
export type Dates = BodyOf<'POST /clubs/{id}/imports'>['dates'];

const POLL_MS = 1500;

const progressKey = (id: string) => ['club-import', id];

/** The club's latest import. It is asked for again while that runs, or does not answer. */
export function useProgress(id: string): Progress | undefined {
  return useQuery({
    queryKey: progressKey(id),
    queryFn: () => api('GET /clubs/{id}/imports/latest', { params: { id } }),
    refetchInterval: ({ state }) => (state.data?.running || state.error ? POLL_MS : false),
  }).data;
}

export function useStartImport(id: string): (dates: Dates) => Promise<void> {
  const queryClient = useQueryClient();
  const post = usePostOnce<{ dates: Dates }, unknown>((request) =>
    api('POST /clubs/{id}/imports', { ...request, params: { id } }),
  );
  return async (dates) => {
    await post({ dates });
    await queryClient.invalidateQueries({ queryKey: progressKey(id) });
  };
}
