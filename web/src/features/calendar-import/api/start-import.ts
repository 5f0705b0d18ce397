import { useQueryClient } from '@tanstack/react-query';
import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce } from '@/lib/api/use-post-once';
import { progressKey } from './get-progress';

export type Dates = BodyOf<'POST /clubs/{id}/imports'>['dates'];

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
