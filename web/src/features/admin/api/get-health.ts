import type { ReplyOf } from '@contracts/operations';
import { MINUTE } from '@domain/time/instant';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';
import { ADMIN } from './use-refresh';

export type Health = ReplyOf<'GET /admin/health'>;

const WHILE_SENDING_MS = 2_000;

export function useHealth(): Live<Health> {
  return useRequest<Health>({
    queryKey: [ADMIN, 'health'],
    queryFn: () => api('GET /admin/health'),
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) =>
      state.data?.mail.test?.state === 'sending' ? WHILE_SENDING_MS : MINUTE,
  });
}
