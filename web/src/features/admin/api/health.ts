import type { ReplyOf } from '@contracts/operations';
import { MINUTE } from '@domain/time/instant';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';
import { ADMIN } from './use-refresh';

export type Health = ReplyOf<'GET /admin/health'>;

export type Month = ReplyOf<'GET /admin/months'>[number];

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

export function useMonths(): Live<Month[]> {
  // Not under ADMIN: no action changes it, and counting is costly.
  return useRequest({ queryKey: ['months'], queryFn: () => api('GET /admin/months') });
}

export async function sendTestMail(): Promise<void> {
  await api('POST /admin/test-mail');
}
