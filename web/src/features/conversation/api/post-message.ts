import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce, type PostOnce } from '@/lib/api/use-post-once';

export function usePostMessage(groupId: string): PostOnce<BodyOf<'POST /groups/{id}/messages'>> {
  return usePostOnce((request) =>
    api('POST /groups/{id}/messages', { params: { id: groupId }, ...request }),
  );
}
