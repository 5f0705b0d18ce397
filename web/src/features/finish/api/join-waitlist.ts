import type { ReplyOf } from '@contracts/operations';
import { api, type BodyOf } from '@/lib/api/client';

/** It books instead, if places have come free. */
export function joinWaitlist(
  party: Omit<BodyOf<'POST /bookings'>, 'waitlist'>,
): Promise<ReplyOf<'POST /bookings'>> {
  return api('POST /bookings', { body: { ...party, waitlist: true } });
}
