import { bookingId, type BookingKey } from '@domain/bookings/booking';
import { api } from '@/lib/api/client';

export async function setShown(booking: BookingKey, shown: boolean): Promise<void> {
  await api('PATCH /bookings/{id}', { params: { id: bookingId(booking) }, body: { shown } });
}
