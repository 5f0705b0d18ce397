import type { Firestore } from 'firebase-admin/firestore';
import { Temporal } from 'temporal-polyfill';
import {
  hasConfirmed,
  holdsPlace,
  isHeld,
  isRequest,
  type Booking,
} from '../../domain/bookings/booking';
import type { Group } from '../../domain/groups/group';
import type { Translate } from '../../domain/language/messages';
import { LIMITS } from '../../domain/limits';
import { asText, csvFile } from '../../platform/csv-file';
import { pageOfBookings, readAnswers } from './list-attendees';

function status(booking: Booking) {
  if (isHeld(booking)) return 'csv.held';
  if (isRequest(booking)) return 'csv.requested';
  return holdsPlace(booking) ? 'csv.booked' : 'csv.waiting';
}

const turnOf = (booking: Booking) =>
  isRequest(booking) ? Number.MAX_SAFE_INTEGER : (booking.ticket ?? 0);

/** Everyone booked, then waiting, then asking. It reads one document for each, and one for their answers. */
export async function attendeesCsv(db: Firestore, group: Group, t: Translate): Promise<string> {
  const { items } = await pageOfBookings(db, group, {
    limit: LIMITS.members + LIMITS.waitingParties + LIMITS.requests,
  });
  const onTheClock = (moment: Date) =>
    Temporal.Instant.fromEpochMilliseconds(moment.getTime())
      .toZonedDateTimeISO(group.timeZone)
      .toPlainDateTime()
      .toString({ smallestUnit: 'minute' })
      .replace('T', ' ');

  const yes = (answer: boolean) => (answer ? t('csv.yes') : '');
  const answers = await readAnswers(db, group, items);
  const asked = group.questions.map(({ label }) => label);
  // A column for each wording, so that no answer stands under a question that it was not given to.
  const labels = [
    ...new Set([...asked, ...[...answers.values()].flat().map(({ label }) => label)]),
  ];
  const hasFee = group.price !== '' || items.some(({ paidAt }) => paidAt !== null);
  const rows = items
    .toSorted((first, second) => turnOf(first) - turnOf(second))
    .map((booking) => [
      asText(booking.userName),
      t(status(booking)),
      booking.places - 1,
      yes(hasConfirmed(booking, group)),
      yes(booking.checkedInAt !== null),
      onTheClock(booking.bookedAt),
      ...(hasFee ? [yes(booking.paidAt !== null)] : []),
      ...labels.map((label) =>
        asText(answers.get(booking.userId)?.find((one) => one.label === label)?.text ?? ''),
      ),
    ]);
  const header = [
    t('csv.name'),
    t('csv.status'),
    t('csv.guests'),
    t('csv.stillComing'),
    t('csv.checkedIn'),
    t('csv.bookedAt', { timeZone: group.timeZone }),
    ...(hasFee ? [t('csv.paid')] : []),
    ...labels.map((label) =>
      asText(asked.includes(label) ? label : t('csv.earlierQuestion', { label })),
    ),
  ];
  return csvFile([header, ...rows]);
}
