import type { ReplyOf } from '@contracts/operations';
import { api, type BodyOf } from '@/lib/api/client';

export function createBooking(body: BodyOf<'POST /bookings'>): Promise<ReplyOf<'POST /bookings'>> {
  return api('POST /bookings', { body });
}
