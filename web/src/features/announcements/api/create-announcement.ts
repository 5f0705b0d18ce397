import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce, type PostOnce } from '@/lib/api/use-post-once';

export function useCreateAnnouncement(
  groupId: string,
): PostOnce<BodyOf<'POST /groups/{id}/announcements'>> {
  return usePostOnce((request) =>
    api('POST /groups/{id}/announcements', { params: { id: groupId }, ...request }),
  );
}
