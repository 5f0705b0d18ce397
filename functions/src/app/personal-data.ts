import { attendanceExporters, eraseAttendance } from '../features/attendance/personal-data';
import { attendeeExporters, eraseRemovals } from '../features/attendees/personal-data';
import { bookingExporters, eraseBookings } from '../features/bookings/personal-data';
import { clubExporters, eraseMemberships } from '../features/clubs/personal-data';
import { contactExporters, eraseContactMessages } from '../features/contact/personal-data';
import { conversationExporters, eraseGroupMessages } from '../features/conversation/personal-data';
import { eraseFaces, goingExporters } from '../features/going/personal-data';
import { eraseCreator, eraseGroups, groupExporters } from '../features/groups/personal-data';
import { invitationExporters } from '../features/invitations/personal-data';
import { eraseMailLinks, mailLinkExporters } from '../features/mail-links/personal-data';
import { eraseFromLog, moderationExporters } from '../features/moderation/personal-data';
import { noticeExporters } from '../features/notices/personal-data';
import { erasePictures, pictureExporters } from '../features/pictures/personal-data';
import { eraseProfileCopy, profileExporters } from '../features/profile/personal-data';
import type { Eraser, Exporters } from '../platform/personal-data';

/** A section of the export's contract that is missing here is a type error. */
export const EXPORTERS: Exporters = {
  ...profileExporters,
  ...groupExporters,
  ...bookingExporters,
  ...noticeExporters,
  ...contactExporters,
  ...attendeeExporters,
  ...clubExporters,
  ...attendanceExporters,
  ...mailLinkExporters,
  ...invitationExporters,
  ...goingExporters,
  ...conversationExporters,
  ...pictureExporters,
  ...moderationExporters,
};

/** In this order, each until it has nothing left. */
export const ERASERS: Eraser[] = [
  eraseGroups,
  eraseCreator,
  eraseMemberships,
  eraseBookings,
  eraseFaces,
  eraseGroupMessages,
  erasePictures,
  eraseAttendance,
  eraseRemovals,
  eraseContactMessages,
  eraseMailLinks,
  eraseFromLog,
  eraseProfileCopy,
];
