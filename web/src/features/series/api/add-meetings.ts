import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce, type PostOnce } from '@/lib/api/use-post-once';

export function useAddMeetings(seriesId: string): PostOnce<BodyOf<'POST /series/{id}/meetings'>> {
  return usePostOnce((request) =>
    api('POST /series/{id}/meetings', { params: { id: seriesId }, ...request }),
  );
}
