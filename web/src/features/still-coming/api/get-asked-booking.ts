import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

/** As much of a booking as the link in a "Still coming?" mail may know. */
export type AskedBooking = ReplyOf<'GET /still-coming/{token}'>;

export function getAskedBooking(token: string): Promise<AskedBooking> {
  return api('GET /still-coming/{token}', { params: { token }, token: 'none' });
}
