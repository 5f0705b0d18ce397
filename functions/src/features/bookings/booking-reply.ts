import * as z from 'zod';
import { activeStatus, bookingReply } from '../../contracts/bookings';
import { bookingId } from '../../domain/bookings/booking';
import { toGroupReply } from '../groups/group-reply';
import type { BookingWithGroup } from './my-bookings';

export function toBookingReply(
  { booking, group }: BookingWithGroup,
  userEmail: string | undefined,
): z.infer<typeof bookingReply> {
  return {
    _id: bookingId(booking),
    status: activeStatus.parse(booking.status),
    guests: booking.places - 1,
    shown: booking.shown === true,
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
