import type { ReplyOf } from '@contracts/operations';
import { LIMITS } from '@domain/limits';
import type { CaseState } from '@domain/moderation/case';
import { api, apiResponse, type BodyOf } from '@/lib/api/client';
import { useRequestPages } from '@/lib/api/use-request-pages';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { ADMIN } from './use-refresh';

export type Case = ReplyOf<'GET /admin/cases'>[number];

export type Content = NonNullable<Case['content']>;

export type Author = NonNullable<Case['author']>;

export type Report = Case['reports'][number];

export function useCases(state: CaseState): Live<Paged<Case>> {
  return useRequestPages([ADMIN, 'cases', state], (after) =>
    apiResponse('GET /admin/cases', { query: { state, after } }),
  );
}

export function useReports(id: string): Live<Paged<Report>> {
  return useRequestPages([ADMIN, 'reports', id], (after) =>
    apiResponse('GET /admin/cases/{id}/reports', {
      params: { id },
      query: { limit: LIMITS.adminPageMax, after },
    }),
  );
}

export async function dismissCase(id: string): Promise<void> {
  await api('POST /admin/cases/{id}/dismiss', { params: { id } });
}

export async function hideCase(
  id: string,
  body: BodyOf<'POST /admin/cases/{id}/hide'>,
): Promise<void> {
  await api('POST /admin/cases/{id}/hide', { params: { id }, body });
}

export async function restoreCase(id: string): Promise<void> {
  await api('POST /admin/cases/{id}/restore', { params: { id } });
}
