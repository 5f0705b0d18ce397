import type { ReplyOf } from '@contracts/operations';
import { api, apiResponse } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import { useRequestPages } from '@/lib/api/use-request-pages';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { ADMIN } from './use-refresh';

export type Settings = ReplyOf<'GET /admin/settings'>;

export type Approval = ReplyOf<'GET /admin/approvals'>[number];

export function useSettings(): Live<Settings> {
  return useRequest({ queryKey: [ADMIN, 'settings'], queryFn: () => api('GET /admin/settings') });
}

export async function saveSettings(body: Settings): Promise<void> {
  await api('PATCH /admin/settings', { body });
}

export function useApprovals(): Live<Paged<Approval>> {
  return useRequestPages([ADMIN, 'approvals'], (after) =>
    apiResponse('GET /admin/approvals', { query: { after } }),
  );
}

export async function approve(userId: string): Promise<void> {
  await api('POST /admin/approvals/{userId}', { params: { userId } });
}
