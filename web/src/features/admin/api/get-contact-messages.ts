import type { ReplyOf } from '@contracts/operations';
import { apiResponse } from '@/lib/api/client';
import { useRequestPages } from '@/lib/api/use-request-pages';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { ADMIN } from './use-refresh';

export type ContactMessage = ReplyOf<'GET /admin/messages'>[number];

export function useContactMessages(): Live<Paged<ContactMessage>> {
  return useRequestPages([ADMIN, 'messages'], (after) =>
    apiResponse('GET /admin/messages', { query: { after } }),
  );
}
