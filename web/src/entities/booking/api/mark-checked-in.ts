import type { Booking } from '@domain/bookings/booking';
import type { Translate } from '@domain/language/messages';
import { writeTick } from './write-tick';

export function markCheckedIn(booking: Booking, present: boolean, t: Translate): void {
  writeTick(booking, 'checkedInAt', present, t('checkIn.failed', { name: booking.userName }));
}
