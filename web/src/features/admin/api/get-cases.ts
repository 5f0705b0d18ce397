import type { ReplyOf } from '@contracts/operations';
import type { CaseState } from '@domain/moderation/case';
import { apiResponse } from '@/lib/api/client';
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
