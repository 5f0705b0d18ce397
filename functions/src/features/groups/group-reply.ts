import * as z from 'zod';
import { groupReply, type GroupDetailReply } from '../../contracts/groups';
import type { Access, Group } from '../../domain/groups/group';

/** Field by field, so that nothing stored later leaks by default. */
export function toGroupReply(group: Group): z.infer<typeof groupReply> {
  return {
    _id: group.id,
    groupName: group.groupName,
    category: group.category,
    description: group.description,
    descriptionFormat: group.descriptionFormat,
    imageUrl: group.imageUrl,
    cover: group.cover,
    meetingType: group.meetingType,
    location: group.location || undefined,
    cityId: group.cityId,
    cityName: group.cityName,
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
    admission: group.admission,
    requestCount: group.requestCount,
    drawHoursBefore: group.drawHoursBefore,
    drawAt: group.drawAt?.toISOString() ?? null,
    opensHoursBefore: group.opensHoursBefore,
    questions: group.questions.map(({ id, label, kind, options, required }) => ({
      id,
      label,
      kind,
      options,
      required,
    })),
    price: group.price,
    showGoing: group.showGoing,
    conversationClosed: group.conversationClosed,
    seriesId: group.seriesId,
    clubId: group.clubId,
    visibility: group.visibility,
    awaitsApproval: group.awaitsApproval,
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
    paymentLink: access?.paymentLink || undefined,
  };
}
