import type { ReplyOf } from '@contracts/operations';
import { api, type BodyOf } from '@/lib/api/client';

export function joinByMail(
  id: string,
  body: BodyOf<'POST /clubs/{id}/members/by-mail'>,
): Promise<ReplyOf<'POST /clubs/{id}/members/by-mail'>> {
  return api('POST /clubs/{id}/members/by-mail', { params: { id }, body, token: 'none' });
}
