import type { ReplyOf } from '@contracts/operations';
import type { BookingKey } from '@domain/bookings/booking';
import { api } from '@/lib/api/client';

export function admitAttendee(
  { groupId, userId }: BookingKey,
  message = '',
): Promise<ReplyOf<'POST /groups/{id}/attendees/{userId}/admit'>> {
  return api('POST /groups/{id}/attendees/{userId}/admit', {
    params: { id: groupId, userId },
    body: { message },
  });
}
