import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

export function getFeed(): Promise<ReplyOf<'GET /me/calendar'>> {
  return api('GET /me/calendar');
}
