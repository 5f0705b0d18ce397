import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce, type PostOnce } from '@/lib/api/use-post-once';

export function useSendMessage(): PostOnce<BodyOf<'POST /contact'>> {
  return usePostOnce((request) => api('POST /contact', request));
}
