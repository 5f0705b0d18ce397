import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';
import { ADMIN } from './use-refresh';

export type FailingJob = ReplyOf<'GET /admin/jobs'>[number];

export function useFailingJobs(): Live<FailingJob[]> {
  return useRequest({
    queryKey: [ADMIN, 'jobs'],
    queryFn: () => api('GET /admin/jobs'),
    refetchOnWindowFocus: true,
  });
}
