import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce, type PostOnce } from '@/lib/api/use-post-once';

export function useWriteToClub(id: string): PostOnce<BodyOf<'POST /clubs/{id}/announcements'>> {
  return usePostOnce((request) =>
    api('POST /clubs/{id}/announcements', { params: { id }, ...request }),
  );
}
