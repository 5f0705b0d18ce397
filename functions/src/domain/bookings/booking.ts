import * as z from 'zod/mini';
import { groupStatus, isGroupId, isSameOccasion, type Group } from '../groups/group';
import { LIMITS } from '../limits';
import { addTime, instant, MINUTE } from '../time/instant';

/** The statuses of a booking that holds a place, waits for one or has asked for one. */
export const ACTIVE_STATUSES = ['booked', 'waitlisted', 'requested'] as const;

export type ActiveStatus = (typeof ACTIVE_STATUSES)[number];

const ENDED_STATUSES = [
  /** By its member. */
  'cancelled',
  /** By the organiser. */
  'removed',
  /** For not answering "Still coming?". */
  'released',
  /** A request that the organiser refused. */
  'declined',
  /** A request that had no answer by the start. */
  'lapsed',
  /** A request that found neither a place nor room in the line. */
  'turned-away',
] as const;

export type EndedStatus = (typeof ENDED_STATUSES)[number];

export const BOOKING_STATUSES = [...ACTIVE_STATUSES, ...ENDED_STATUSES] as const;

/** What becomes of a request that is given its turn. */
export const PLACINGS = ['booked', 'waitlisted', 'turned-away'] as const;

export type Placing = (typeof PLACINGS)[number];

/** How a request fared in the draw. */
export const drawResultSchema = z.object({
  /** From 1. */
  rank: z.number(),
  /** The misses in a row that it came with. */
  missed: z.number(),
  /** The places that were left at its turn. */
  left: z.number(),
  result: z.enum(PLACINGS),
});

const ofAnyStatus = z.object({
  groupId: z.string(),
  userId: z.string(),
  userName: z.string(),
  userPhoto: z.string(),
  /** The member and their guests. */
  places: z.number(),
  /** When it got its place, joined the line or asked. */
  bookedAt: instant,
  checkedInAt: z.nullable(instant),
  paidAt: z._default(z.nullable(instant), null),
  /** It stays as part of the draw's order if its member leaves, and is `rebooked` if they return. */
  draw: z._default(z.nullable(z.extend(drawResultSchema, { rebooked: z.boolean() })), null),
  /** The `askedAt` of the "Still coming?" that reached it by mail and is not yet answered. */
  askedAt: z.nullable(instant),
  /** The start that the member said they are still coming to. */
  confirmedFor: z.nullable(instant),
  /** The group's end, copied so that a member's bookings can be listed by date. */
  endsAt: z._default(z.nullable(instant), null),
  /** Cancelled after the meeting: it still counts there, but is off its member's own lists. */
  dismissed: z._default(z.boolean(), false),
  /** Whether its member is shown among those going. Null in an older one, until they choose. */
  shown: z._default(z.nullable(z.boolean()), null),
  revision: z.number(),
});

/** `groups/{groupId}/bookings/{userId}`. Only one that waits has a ticket in the waiting line. */
export const bookingSchema = z.discriminatedUnion('status', [
  z.extend(ofAnyStatus, { status: z.literal('booked'), ticket: z.null() }),
  z.extend(ofAnyStatus, { status: z.literal('waitlisted'), ticket: z.number() }),
  z.extend(ofAnyStatus, { status: z.literal('requested'), ticket: z.null() }),
  z.extend(ofAnyStatus, { status: z.enum(ENDED_STATUSES), ticket: z.null() }),
]);

export type Booking = z.infer<typeof bookingSchema>;

export type ActiveBooking = Extract<Booking, { status: ActiveStatus }>;

/** `series/{seriesId}/removed/{userId}`: someone who may book none of its meetings. */
export const removalSchema = z.pick(ofAnyStatus, {
  userId: true,
  userName: true,
  userPhoto: true,
});

export type Removal = z.infer<typeof removalSchema>;

/** A booking, or a copy of its status, as in a notice. */
type Stated = Pick<Booking, 'status'>;

export function holdsPlace<Some extends Stated>(
  booking: Some | null | undefined,
): booking is Some & { status: 'booked' } {
  return booking?.status === 'booked';
}

export function isWaiting<Some extends Stated>(
  booking: Some | null | undefined,
): booking is Some & { status: 'waitlisted' } {
  return booking?.status === 'waitlisted';
}

export function isRequest<Some extends Stated>(
  booking: Some | null | undefined,
): booking is Some & { status: 'requested' } {
  return booking?.status === 'requested';
}

/** Those who got as far as the line, or would have but for its length. */
export const MISSED_OUT_STATUSES = ['waitlisted', 'turned-away'] as const;

/** What it adds to its group's `bookedCount`. */
export function placesTaken(booking: Booking | undefined): number {
  return holdsPlace(booking) ? booking.places : 0;
}

export function ended(booking: Booking, status: EndedStatus): Booking {
  return { ...booking, status, ticket: null };
}

export function isActive(booking: Booking | null | undefined): booking is ActiveBooking {
  return holdsPlace(booking) || isWaiting(booking) || isRequest(booking);
}

/** Stands for the uid of a place that the organiser holds for someone by name. */
export const HELD_PREFIX = 'held-';

export function isHeld({ userId }: Pick<Booking, 'userId'>): boolean {
  return userId.startsWith(HELD_PREFIX);
}

/** Stands for the uid of someone who attended and has since deleted their account. */
export const FORMER_PREFIX = 'former-';

export function isFormer({ userId }: Pick<Booking, 'userId'>): boolean {
  return userId.startsWith(FORMER_PREFIX);
}

/** Whether it holds or awaits a place for a member who lists it among their bookings. */
export function isCurrent(booking: Booking | null | undefined): booking is ActiveBooking {
  return isActive(booking) && !booking.dismissed && !isHeld(booking);
}

/** The values that make a query of past bookings find the dismissed ones, of running meetings too. */
export function dismissedBy(now: Date): { dismissed: true; endsAt: Date } {
  return { dismissed: true, endsAt: addTime(now, LIMITS.durationMinutes * MINUTE) };
}

/** Whether the booking is part of what took place, which its member cannot take back. */
export function isOnRecord({ checkedInAt }: Booking, group: Group, now: Date): boolean {
  const status = groupStatus(group, now);
  return status === 'done' || (status === 'happening' && checkedInAt !== null);
}

export function hasConfirmed({ confirmedFor }: Booking, group: Pick<Group, 'startsAt'>): boolean {
  return confirmedFor !== null && isSameOccasion(confirmedFor, group.startsAt);
}

/** Whether a waiting party is larger than the whole group, and so can never be given places. */
export function cannotFit(
  { places }: Pick<Booking, 'places'>,
  { maxMembers }: Pick<Group, 'maxMembers'>,
): boolean {
  return places > maxMembers;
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
