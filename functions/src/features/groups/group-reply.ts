import * as z from 'zod';
import { CATEGORIES } from '../../domain/groups/categories';
import { MEETING_TYPES, type Access, type Group } from '../../domain/groups/group';

export const groupReply = z
  .strictObject({
    _id: z.string(),
    groupName: z.string(),
    category: z.enum(CATEGORIES),
    description: z.string(),
    imageUrl: z.string(),
    meetingType: z.enum(MEETING_TYPES),
    location: z.string().optional().describe('In person only.'),
    startDate: z.iso.date().describe('On the clocks of timeZone, as is time.'),
    time: z.string(),
    timeZone: z.string(),
    startsAt: z.iso.datetime(),
    durationMinutes: z.int(),
    maxMembers: z.int(),
    maxGuests: z.int(),
    verifiedOnly: z.boolean().describe('Whether booking needs a verified e-mail address.'),
    bookedCount: z.int().describe('Places taken, guests included.'),
    waitlistCount: z.int().describe('Parties waiting.'),
    minMembers: z.int().describe('0 for no minimum.'),
    decideHoursBefore: z.int(),
    confirmed: z.boolean().describe('Whether it met its minimum at the deadline.'),
    reconfirmHoursBefore: z.int().describe('0 when members are not asked "Still coming?".'),
    seriesId: z.string().nullable(),
    calledOff: z.boolean(),
    calledOffReason: z.string().optional(),
    userName: z.string(),
    userPhoto: z.string(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'Group' });

export const groupDetailReply = groupReply
  .extend({
    bookings: z.array(z.strictObject({})).describe('bookedCount empty objects.'),
    alreadyBooked: z.boolean().optional().describe('For a signed-in caller.'),
    meetLink: z.string().optional().describe('For the owner, and members who hold a place.'),
    arrivalNote: z.string().optional().describe('For the owner, and members who hold a place.'),
    userEmail: z.string().optional().describe('For the owner.'),
  })
  .meta({ id: 'GroupDetail' });

export type GroupDetailReply = z.infer<typeof groupDetailReply>;

/** Field by field, so that nothing stored later leaks by default. */
export function toGroupReply(group: Group): z.infer<typeof groupReply> {
  return {
    _id: group.id,
    groupName: group.groupName,
    category: group.category,
    description: group.description,
    imageUrl: group.imageUrl,
    meetingType: group.meetingType,
    location: group.location || undefined,
    startDate: group.startDate,
    time: group.time,
    timeZone: group.timeZone,
    startsAt: group.startsAt.toISOString(),
    durationMinutes: group.durationMinutes,
    maxMembers: group.maxMembers,
    maxGuests: group.maxGuests,
    verifiedOnly: group.verifiedOnly,
    bookedCount: group.bookedCount,
    waitlistCount: group.waitlistCount,
    minMembers: group.minMembers,
    decideHoursBefore: group.decideHoursBefore,
    confirmed: group.confirmed,
    reconfirmHoursBefore: group.reconfirmHoursBefore,
    seriesId: group.seriesId,
    calledOff: group.calledOff,
    calledOffReason: group.calledOffReason || undefined,
    userName: group.userName,
    userPhoto: group.userPhoto,
    createdAt: group.createdAt.toISOString(),
  };
}

/** `access` is passed only for those who may see it. */
export function toGroupDetailReply(group: Group, access?: Access): GroupDetailReply {
  return {
    ...toGroupReply(group),
    bookings: Array.from({ length: group.bookedCount }, () => ({})),
    meetLink: access?.meetLink || undefined,
    arrivalNote: access?.arrivalNote || undefined,
  };
}
