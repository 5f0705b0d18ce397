import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';

export type Month = ReplyOf<'GET /admin/months'>[number];

export function useMonths(): Live<Month[]> {
  // Not under ADMIN: no action changes it, and counting is costly.
  return useRequest({ queryKey: ['months'], queryFn: () => api('GET /admin/months') });
}
