import type { ReplyOf } from '@contracts/operations';
import type { BookingKey } from '@domain/bookings/booking';
import { api } from '@/lib/api/client';

/** Lets someone who was removed book again. */
export function letBack({
  groupId,
  userId,
}: BookingKey): Promise<ReplyOf<'DELETE /groups/{id}/removed/{userId}'>> {
  return api('DELETE /groups/{id}/removed/{userId}', { params: { id: groupId, userId } });
}
