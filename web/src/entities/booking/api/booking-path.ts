import { bookingId, type BookingKey } from '@domain/bookings/booking';

/** A booking's address in the API. */
export function bookingPath(booking: BookingKey): string {
  return `/bookings/${encodeURIComponent(bookingId(booking))}`;
}
