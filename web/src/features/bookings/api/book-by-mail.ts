import type { ReplyOf } from '@contracts/operations';
import { api, type BodyOf } from '@/lib/api/client';

export function bookByMail(
  body: BodyOf<'POST /bookings/by-mail'>,
): Promise<ReplyOf<'POST /bookings/by-mail'>> {
  return api('POST /bookings/by-mail', { body, token: 'none' });
}
