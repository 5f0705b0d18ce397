import { plainDescription, type Described } from '../descriptions/description';
import type { Translate } from '../language/messages';
import type { NoticeGroup } from '../notices/group-notice';
import { endOf } from './group';
import type { ActiveStatus } from '../bookings/booking';
import { groupUrl } from './group-urls';

/** What any calendar is told of a group: its page's address, never the meeting link. */
export interface CalendarEntry {
  title: string;
  start: Date;
  end: Date;
  location: string;
  description: string;
  url: string;
}

export type CalendarGroup = NoticeGroup & Partial<Described>;

export const ENTRY_STATUSES = ['confirmed', 'tentative', 'requested', 'cancelled'] as const;

export type EntryStatus = (typeof ENTRY_STATUSES)[number];

/** The entry of someone who stands so with a group. */
export const ENTRY_STATUS_OF: Record<ActiveStatus, EntryStatus> = {
  booked: 'confirmed',
  waitlisted: 'tentative',
  requested: 'requested',
};

const BOOKING_REVISIONS = 1_000;

/** A change to the group outranks any to the booking, so a public file can follow a mailed one. */
export function entrySequence(
  { revision }: Pick<NoticeGroup, 'revision'>,
  bookingRevision: number,
): number {
  return revision * BOOKING_REVISIONS + bookingRevision;
}

export function calendarEntry(
  meeting: CalendarGroup,
  siteUrl: string,
  t: Translate,
): CalendarEntry {
  const url = groupUrl(siteUrl, meeting.id);
  return {
    title: meeting.groupName,
    start: meeting.startsAt,
    end: endOf(meeting),
    location: meeting.meetingType === 'online' ? t('calendarFile.online') : meeting.location,
    description: [plainDescription(meeting), url].filter(Boolean).join('\n\n'),
    url,
  };
}

/** Long addresses are refused, so a description that would make one gives way to the page's. */
const LONGEST_DETAILS = 4_000;

export function googleCalendarUrl(meeting: CalendarGroup, siteUrl: string, t: Translate): string {
  const { title, start, end, location, description, url } = calendarEntry(meeting, siteUrl, t);
  const compact = (moment: Date) => moment.toISOString().replace(/[-:]|\.\d+/g, '');
  const query = new URLSearchParams({
    action: 'TEMPLATE',
    text: title,
    dates: `${compact(start)}/${compact(end)}`,
    ctz: meeting.timeZone,
    location,
    details: encodeURIComponent(description).length > LONGEST_DETAILS ? url : description,
  });
  return `https://calendar.google.com/calendar/render?${query.toString()}`;
}
