import * as z from 'zod/mini';
import { instant } from '../time/instant';
import { holdsPlace, isCurrent, type Booking } from './booking';

/** `groups/{groupId}/going/{userId}`: the part of a booking that other people may see. */
export const faceSchema = z.object({
  userId: z.string(),
  userName: z.string(),
  userPhoto: z.string(),
  bookedAt: instant,
});

export type Face = z.infer<typeof faceSchema>;

/** Null unless it holds a place and its member is shown. */
export function faceOf(booking: Booking | undefined): Face | null {
  const shown = isCurrent(booking) && holdsPlace(booking) && booking.shown;
  return shown ? faceSchema.parse(booking) : null;
}

/** `users/{uid}/settings/privacy`, which its member's browser writes. */
export const privacySchema = z.object({
  /** Whether their new bookings start hidden. */
  hideWhenGoing: z._default(z.boolean(), false),
});
