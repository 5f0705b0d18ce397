import type { Booking } from '@domain/bookings/booking';
import type { Translate } from '@domain/language/messages';
import { writeTick } from './write-tick';

export function markPaid(booking: Booking, paid: boolean, t: Translate): void {
  writeTick(booking, 'paidAt', paid, t('checkIn.paid.failed', { name: booking.userName }));
}
