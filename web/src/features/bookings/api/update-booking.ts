import type { ReplyOf } from '@contracts/operations';
import { bookingId, type BookingKey } from '@domain/bookings/booking';
import { api, type BodyOf } from '@/lib/api/client';

export function updateBooking(
  booking: BookingKey,
  body: BodyOf<'PATCH /bookings/{id}'>,
): Promise<ReplyOf<'PATCH /bookings/{id}'>> {
  return api('PATCH /bookings/{id}', { params: { id: bookingId(booking) }, body });
}
