import type { ReplyOf } from '@contracts/operations';
import { apiResponse } from '@/lib/api/client';
import { useRequestPages } from '@/lib/api/use-request-pages';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { ADMIN } from './use-refresh';

export type Approval = ReplyOf<'GET /admin/approvals'>[number];

export function useApprovals(): Live<Paged<Approval>> {
  return useRequestPages([ADMIN, 'approvals'], (after) =>
    apiResponse('GET /admin/approvals', { query: { after } }),
  );
}
