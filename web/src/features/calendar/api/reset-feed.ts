import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

export function resetFeed(): Promise<ReplyOf<'POST /me/calendar/reset'>> {
  return api('POST /me/calendar/reset');
}
