import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

/** As much of a booking as the link that cancels it may know. */
export type LinkedBooking = ReplyOf<'GET /cancel/{token}'>;

export function getLinkedBooking(token: string): Promise<LinkedBooking> {
  return api('GET /cancel/{token}', { params: { token }, token: 'none' });
}
