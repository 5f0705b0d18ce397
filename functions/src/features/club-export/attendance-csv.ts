import type { Firestore } from 'firebase-admin/firestore';
import { isFormer, isHeld, type Booking } from '../../domain/bookings/booking';
import { MEMBER_ROLES } from '../../domain/clubs/membership';
import { hasEnded, placesBooked, type Group } from '../../domain/groups/group';
import { groupUrl } from '../../domain/groups/group-urls';
import type { Translate } from '../../domain/language/messages';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { asText, csvFile } from '../../platform/csv-file';
import { buildQuery } from '../../platform/firestore/build-query';
import { toBooking } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { readInPages } from './read-in-pages';

/** Each date is a query of its own, and thousands in a row would take minutes. */
const DATES_AT_ONCE = 50;

async function readMemberIds(db: Firestore, clubId: string): Promise<Set<string>> {
  const members = buildQuery(
    db,
    QUERIES.membersInRole,
    { role: MEMBER_ROLES },
    DOCUMENTS.club(clubId),
  );
  return new Set(await readInPages(members.select(), ({ id }) => id));
}

/** Those who hold a place, in the order that they got it. */
async function readBooked(db: Firestore, { id }: Group): Promise<Booking[]> {
  const booked = buildQuery(db, QUERIES.attendees, { status: ['booked'] }, DOCUMENTS.group(id));
  return readInPages(booked, toBooking);
}

/** As in the roster's counts, nobody has missed a date whose door list was not used. */
function outcomeOf(booking: Booking, date: Group, anyTicked: boolean, now: Date) {
  if (date.calledOff) return 'calledOff';
  if (booking.checkedInAt) return 'attended';
  if (!hasEnded(date, now)) return 'booked';
  return anyTicked ? 'missed' : 'unrecorded';
}

function personOf(booking: Booking, memberIds: Set<string>) {
  if (isHeld(booking)) return 'held';
  if (isFormer(booking)) return 'former';
  return memberIds.has(booking.userId) ? 'member' : 'outsider';
}

/**
 * One row for each person with a place on each date. It is made from the bookings, because the
 * club's record of attendance lacks names, held places and dates where nobody was ticked in.
 */
export async function attendanceCsv(
  { db, settings, now }: Services,
  clubId: string,
  dates: Group[],
  t: Translate,
): Promise<string> {
  const moment = now();
  const memberIds = await readMemberIds(db, clubId);

  async function rowsOf(date: Group) {
    const bookings = await readBooked(db, date);
    const anyTicked = bookings.some(({ checkedInAt }) => checkedInAt !== null);
    const [title, page] = [asText(date.groupName), groupUrl(settings.siteUrl, date.id)];
    return bookings.map((booking) => [
      date.startDate,
      date.time,
      title,
      asText(booking.userName),
      t(`clubExport.outcomes.${outcomeOf(booking, date, anyTicked, moment)}`),
      booking.places - 1,
      t(`clubExport.people.${personOf(booking, memberIds)}`),
      // It tells apart two people of one name. These others have a new id for each date.
      isHeld(booking) || isFormer(booking) ? '' : booking.userId,
      page,
    ]);
  }

  const header = [
    t('clubExport.date'),
    t('clubExport.time'),
    t('clubExport.title'),
    t('csv.name'),
    t('clubExport.attendance'),
    t('csv.guests'),
    t('clubExport.person'),
    t('clubExport.personId'),
    t('clubExport.page'),
  ];
  const booked = dates.filter((date) => placesBooked(date) > 0);
  const byDate = [];
  for (let from = 0; from < booked.length; from += DATES_AT_ONCE) {
    byDate.push(...(await Promise.all(booked.slice(from, from + DATES_AT_ONCE).map(rowsOf))));
  }
  return csvFile([header, ...byDate.flat()]);
}
