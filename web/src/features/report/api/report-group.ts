import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce, type PostOnce } from '@/lib/api/use-post-once';

export function useReportGroup(groupId: string): PostOnce<BodyOf<'POST /groups/{id}/reports'>> {
  return usePostOnce((request) =>
    api('POST /groups/{id}/reports', { params: { id: groupId }, ...request }),
  );
}
