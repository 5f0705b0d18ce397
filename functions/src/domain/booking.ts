import * as z from 'zod/mini';
import { isGroupId, type Group } from './group';
import { instant, sameMoment } from './instant';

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
  /** The `askedAt` of the "Still coming?" that reached it by mail and is not yet answered. */
  askedAt: z.nullable(instant),
  /** The start that the member said they are still coming to. */
  confirmedFor: z.nullable(instant),
  revision: z.number(),
});

export type Booking = z.infer<typeof bookingSchema>;

/** `series/{seriesId}/removed/{userId}`: someone who may book none of its meetings. */
export const removedSchema = z.pick(bookingSchema, {
  userId: true,
  userName: true,
  userPhoto: true,
});

export type Removed = z.infer<typeof removedSchema>;

export function isActive(
  booking: Booking | null | undefined,
): booking is Booking & { status: ActiveStatus } {
  return booking?.status === 'booked' || booking?.status === 'waitlisted';
}

/** Stands for the uid of a place that the organiser holds for someone by name. */
export const HELD_PREFIX = 'held-';

export function isHeld({ userId }: Pick<Booking, 'userId'>): boolean {
  return userId.startsWith(HELD_PREFIX);
}

export function hasConfirmed(booking: Booking, group: Pick<Group, 'startsAt'>): boolean {
  return sameMoment(booking.confirmedFor, group.startsAt);
}

/** Whether text from a URL could be a uid. */
export function isUserId(text: string): boolean {
  return /^(?!__)[\w-]{1,128}$/.test(text);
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
