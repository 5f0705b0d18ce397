import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';
import { ADMIN } from './use-refresh';

export type Settings = ReplyOf<'GET /admin/settings'>;

export function useSettings(): Live<Settings> {
  return useRequest({ queryKey: [ADMIN, 'settings'], queryFn: () => api('GET /admin/settings') });
}
