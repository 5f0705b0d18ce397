import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

/** It books instead, if places have come free. */
export function joinWaitlist(groupId: string, guests: number): Promise<ReplyOf<'POST /bookings'>> {
  return api('POST /bookings', { body: { groupId, guests, waitlist: true } });
}
