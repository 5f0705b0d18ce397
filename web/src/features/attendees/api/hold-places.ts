import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce, type PostOnce } from '@/lib/api/use-post-once';

export function useHoldPlaces(groupId: string): PostOnce<BodyOf<'POST /groups/{id}/holds'>> {
  return usePostOnce((request) =>
    api('POST /groups/{id}/holds', { params: { id: groupId }, ...request }),
  );
}
