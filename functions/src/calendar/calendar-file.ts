import { calendarEntry, type DescribedMeeting } from '../domain/calendar-entry';
import { SITE } from '../domain/site';
import type { Services } from '../services';

export interface CalendarItem {
  meeting: DescribedMeeting;
  status: 'confirmed' | 'tentative' | 'cancelled';
  /** Of the reader's own booking, so that a change to either raises the sequence. */
  bookingRevision: number;
}

const BOOKING_REVISIONS = 1_000;
const FEED_REFRESH_SECONDS = 3_600;

/** An iCalendar file: a subscription if it has a name, else entries to import. */
export async function calendarFile(
  items: readonly CalendarItem[],
  { settings, now }: Services,
  name?: string,
): Promise<string> {
  const { ICalCalendar, ICalCalendarMethod, ICalEventStatus } = await import('ical-generator');
  const statuses = {
    confirmed: ICalEventStatus.CONFIRMED,
    tentative: ICalEventStatus.TENTATIVE,
    cancelled: ICalEventStatus.CANCELLED,
  };
  const calendar = new ICalCalendar({
    prodId: { company: SITE.name, product: SITE.name },
    method: ICalCalendarMethod.PUBLISH,
    ...(name && { name, ttl: FEED_REFRESH_SECONDS }),
  });
  for (const { meeting, status, bookingRevision } of items) {
    const { title, ...entry } = calendarEntry(meeting, settings.siteUrl);
    calendar.createEvent({
      ...entry,
      // Not the site's host, which an operator may change.
      id: `${meeting.id}@pastime`,
      summary: status === 'tentative' ? `Waitlist: ${title}` : title,
      // A change to the group outranks any to the booking, so a public file can follow a mailed one.
      sequence: meeting.revision * BOOKING_REVISIONS + bookingRevision,
      status: statuses[status],
      stamp: now(),
    });
  }
  return `${calendar.toString()}\r\n`;
}
