import type { ReplyOf } from '@contracts/operations';
import { api, type BodyOf } from '@/lib/api/client';
import { usePostOnce, type PostOnce } from '@/lib/api/use-post-once';

export function useCreateGroup(): PostOnce<BodyOf<'POST /groups'>, ReplyOf<'POST /groups'>> {
  return usePostOnce((request) => api('POST /groups', request));
}
