import * as z from 'zod';
import { ACTIVE_STATUSES, bookingId } from '../../domain/bookings/booking';
import { groupReply, toGroupReply } from '../groups/group-reply';
import type { BookingWithGroup } from './my-bookings';

export const activeStatus = z.enum(ACTIVE_STATUSES);

export const bookingReply = z
  .strictObject({
    _id: z.string(),
    status: activeStatus,
    guests: z.int(),
    bookedAt: z.iso.datetime(),
    userEmail: z.string().optional().describe("The caller's own."),
    groupId: z.string(),
    groupTitle: z.string(),
    details: z.string().describe("The group's description."),
    category: groupReply.shape.category,
    meetingType: groupReply.shape.meetingType,
    group: groupReply,
  })
  .meta({ id: 'Booking' });

export function toBookingReply(
  { booking, group }: BookingWithGroup,
  userEmail: string | undefined,
): z.infer<typeof bookingReply> {
  return {
    _id: bookingId(booking),
    status: activeStatus.parse(booking.status),
    guests: booking.places - 1,
    bookedAt: booking.bookedAt.toISOString(),
    userEmail,
    groupId: group.id,
    groupTitle: group.groupName,
    details: group.description,
    category: group.category,
    meetingType: group.meetingType,
    group: toGroupReply(group),
  };
}
