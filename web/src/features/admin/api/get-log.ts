import type { ReplyOf } from '@contracts/operations';
import { apiResponse } from '@/lib/api/client';
import { useRequestPages } from '@/lib/api/use-request-pages';
import { PAGE_SIZE, type Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { ADMIN } from './use-refresh';

export type LogEntry = ReplyOf<'GET /admin/log'>[number];

export function useLog(): Live<Paged<LogEntry>> {
  return useRequestPages([ADMIN, 'log'], (after) =>
    apiResponse('GET /admin/log', { query: { limit: PAGE_SIZE, after } }),
  );
}
