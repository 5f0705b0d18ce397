import type { ActiveStatus } from '@domain/bookings/booking';

/** What giving each kind of booking up is called, as its part of the `bookings` messages. */
export const WAYS_OUT = {
  booked: 'cancel',
  waitlisted: 'leave',
  requested: 'withdraw',
} as const satisfies Record<ActiveStatus, string>;

export type WayOut = (typeof WAYS_OUT)[ActiveStatus];
