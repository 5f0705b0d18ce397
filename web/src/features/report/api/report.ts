import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce, type PostOnce } from '@/lib/api/use-post-once';

/** Reports a group, or one message in it. */
export function useReport(
  id: string,
  messageId?: string,
): PostOnce<BodyOf<'POST /groups/{id}/reports'>> {
  return usePostOnce((request) =>
    messageId
      ? api('POST /groups/{id}/messages/{messageId}/reports', {
          params: { id, messageId },
          ...request,
        })
      : api('POST /groups/{id}/reports', { params: { id }, ...request }),
  );
}
