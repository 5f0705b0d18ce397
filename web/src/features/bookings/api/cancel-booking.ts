import type { ReplyOf } from '@contracts/operations';
import { bookingId, type BookingKey } from '@domain/bookings/booking';
import { api } from '@/lib/api/client';

export function cancelBooking(booking: BookingKey): Promise<ReplyOf<'DELETE /bookings/{id}'>> {
  return api('DELETE /bookings/{id}', { params: { id: bookingId(booking) } });
}
