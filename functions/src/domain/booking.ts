import * as z from 'zod/mini';
import { isGroupId } from './group';
import { instant } from './instant';

/** The statuses of a booking that holds a place or waits for one. */
export const ACTIVE_STATUSES = ['booked', 'waitlisted'] as const;

export type ActiveStatus = (typeof ACTIVE_STATUSES)[number];

/** `groups/{groupId}/bookings/{userId}`. */
export const bookingSchema = z.object({
  groupId: z.string(),
  userId: z.string(),
  userName: z.string(),
  userPhoto: z.string(),
  status: z.enum([...ACTIVE_STATUSES, 'cancelled', 'removed', 'released']),
  /** The member and their guests. */
  places: z.number(),
  /** Its ticket in the waiting line, while waitlisted. */
  ticket: z.nullable(z.number()),
  /** When it got its place, or joined the line. */
  bookedAt: instant,
  checkedInAt: z.nullable(instant),
  revision: z.number(),
});

export type Booking = z.infer<typeof bookingSchema>;

export function isActive(
  booking: Booking | null | undefined,
): booking is Booking & { status: ActiveStatus } {
  return booking?.status === 'booked' || booking?.status === 'waitlisted';
}

export interface BookingKey {
  groupId: string;
  userId: string;
}

export function bookingId({ groupId, userId }: BookingKey): string {
  return `${groupId}_${userId}`;
}

export function parseBookingId(id: string): BookingKey | null {
  const [, groupId = '', userId = ''] = /^([^_]+)_(.+)$/s.exec(id) ?? [];
  return isGroupId(groupId) ? { groupId, userId } : null;
}
