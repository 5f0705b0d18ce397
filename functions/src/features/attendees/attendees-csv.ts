import type { Firestore } from 'firebase-admin/firestore';
import { Temporal } from 'temporal-polyfill';
import { hasConfirmed, holdsPlace, isHeld, type Booking } from '../../domain/bookings/booking';
import type { Group } from '../../domain/groups/group';
import type { Translate } from '../../domain/language/messages';
import { LIMITS } from '../../domain/limits';
import { asText, csvFile } from '../../platform/csv-file';
import { pageOfBookings } from './list-attendees';

function status(booking: Booking) {
  if (isHeld(booking)) return 'csv.held';
  return holdsPlace(booking) ? 'csv.booked' : 'csv.waiting';
}

/** Everyone booked, then everyone waiting. It reads one document for each. */
export async function attendeesCsv(db: Firestore, group: Group, t: Translate): Promise<string> {
  const { items } = await pageOfBookings(db, group, {
    limit: LIMITS.members + LIMITS.waitingParties,
  });
  const onTheClock = (moment: Date) =>
    Temporal.Instant.fromEpochMilliseconds(moment.getTime())
      .toZonedDateTimeISO(group.timeZone)
      .toPlainDateTime()
      .toString({ smallestUnit: 'minute' })
      .replace('T', ' ');

  const yes = (answer: boolean) => (answer ? t('csv.yes') : '');
  const rows = items
    .toSorted((first, second) => (first.ticket ?? 0) - (second.ticket ?? 0))
    .map((booking) => [
      asText(booking.userName),
      t(status(booking)),
      booking.places - 1,
      yes(hasConfirmed(booking, group)),
      yes(booking.checkedInAt !== null),
      onTheClock(booking.bookedAt),
    ]);
  const header = [
    t('csv.name'),
    t('csv.status'),
    t('csv.guests'),
    t('csv.stillComing'),
    t('csv.checkedIn'),
    t('csv.bookedAt', { timeZone: group.timeZone }),
  ];
  return csvFile([header, ...rows]);
}
