import type { ICalCalendarData, ICalEventData } from 'ical-generator';
import {
  calendarEntry,
  type CalendarGroup,
  type EntryStatus,
} from '../../domain/groups/calendar-entry';
import { FEED_PROPERTY } from '../../domain/groups/feed-details';
import { withoutBidiControls } from '../../domain/input/visible-text';
import type { Language } from '../../domain/language/language';
import { SITE } from '../../domain/site';
import type { Services } from '../services';

export interface CalendarItem {
  meeting: CalendarGroup;
  status: EntryStatus;
  sequence: number;
  /** For importing it back. */
  details?: string | undefined;
}

const FEED_REFRESH_SECONDS = 3_600;

/** A calendar must have a component (RFC 5545), and this one shows nothing. */
const UTC = [
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
];

async function write(
  items: readonly CalendarItem[],
  { t }: Language,
  { settings, now }: Services,
  heading: ICalCalendarData,
  people: Partial<ICalEventData> = {},
): Promise<string> {
  const { ICalCalendar, ICalEventStatus } = await import('ical-generator');
  const statuses = {
    confirmed: ICalEventStatus.CONFIRMED,
    tentative: ICalEventStatus.TENTATIVE,
    requested: ICalEventStatus.TENTATIVE,
    cancelled: ICalEventStatus.CANCELLED,
  };
  const calendar = new ICalCalendar({
    prodId: { company: SITE.name, product: SITE.name },
    ...heading,
  });
  for (const { meeting, status, sequence, details } of items) {
    const { title, ...entry } = calendarEntry(meeting, settings.siteUrl, t);
    calendar.createEvent({
      ...entry,
      ...people,
      // Not the site's host, which an operator may change.
      id: `${meeting.id}@pastime`,
      summary: t(`calendarFile.title.${status}`, { name: withoutBidiControls(title) }),
      sequence,
      status: statuses[status],
      stamp: now(),
      x: details ? { [FEED_PROPERTY]: details } : {},
    });
  }
  const file = `${calendar.toString()}\r\n`;
  return items.length > 0 ? file : file.replace(/^END:VCALENDAR/m, [...UTC, '$&'].join('\r\n'));
}

/** An iCalendar file: a subscription if it has a name, else entries to import. */
export function calendarFile(
  items: readonly CalendarItem[],
  language: Language,
  services: Services,
  name?: string,
): Promise<string> {
  return write(items, language, services, name ? { name, ttl: FEED_REFRESH_SECONDS } : {});
}

/** An entry for a mail, in the only forms that make Gmail and Outlook update the one they have. */
export async function invitationFile(
  item: CalendarItem,
  { from, to }: { from: string; to: string },
  language: Language,
  services: Services,
): Promise<{ method: string; content: string }> {
  const { ICalAttendeeStatus, ICalCalendarMethod } = await import('ical-generator');
  const method =
    item.status === 'cancelled' ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST;
  const status = ['tentative', 'requested'].includes(item.status)
    ? ICalAttendeeStatus.TENTATIVE
    : ICalAttendeeStatus.ACCEPTED;
  const content = await write(
    [item],
    language,
    services,
    { method },
    {
      organizer: { name: SITE.name, email: from },
      attendees: [{ email: to, rsvp: false, status }],
    },
  );
  return { method, content };
}
