import { Temporal } from 'temporal-polyfill';
import { phrase } from '../language/phrase';
import { invalidField } from '../refusal';

/** A date and time as the clocks of one zone show it. */
export interface WallClock {
  startDate: string;
  time: string;
  timeZone: string;
}

export function readDate(text: string): string | null {
  const [, year, month = '', day = ''] = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text) ?? [];
  if (!year) return null;
  try {
    const fields = { year: Number(year), month: Number(month), day: Number(day) };
    return Temporal.PlainDate.from(fields, { overflow: 'reject' }).toString();
  } catch {
    return null;
  }
}

export function readTime(text: string): string | null {
  const [, hour, minute = ''] = /^([01]?\d|2[0-3]):([0-5]\d)(?::[0-5]\d)?$/.exec(text) ?? [];
  return hour ? `${hour.padStart(2, '0')}:${minute}` : null;
}

/** The moment that the clocks show this time: the first, if they show it twice. */
export function momentOf({ startDate, time, timeZone }: WallClock): Date {
  const wanted = Temporal.PlainDateTime.from(`${startDate}T${time}`);
  const zoned = wanted.toZonedDateTime(timeZone, { disambiguation: 'earlier' });
  if (!zoned.toPlainDateTime().equals(wanted)) {
    throw invalidField('time', phrase('input.timeSkipped', { timeZone, time, startDate }));
  }
  return new Date(zoned.epochMilliseconds);
}

/** The time itself, or on a date when the clocks skip it, as much later as they jump. */
export function timePastGap({ startDate, time, timeZone }: WallClock): string {
  const zoned = Temporal.PlainDateTime.from(`${startDate}T${time}`).toZonedDateTime(timeZone);
  return zoned.toPlainTime().toString({ smallestUnit: 'minute' });
}

/** The date that a zone's calendars show at a moment. */
export function dateIn(moment: Date, timeZone: string): string {
  return Temporal.Instant.fromEpochMilliseconds(moment.getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDate()
    .toString();
}

export const LAST_MOMENT: Date = new Date('9999-01-01T00:00Z');

/** The moment of a new or moved start. Throws a Refusal unless it is still to come. */
export function futureStart(clock: WallClock, now: Date): Date {
  const startsAt = momentOf(clock);
  if (startsAt <= now) throw invalidField('startDate', phrase('input.startPast'));
  // Firestore's timestamps end with the year 9999.
  if (startsAt >= LAST_MOMENT) throw invalidField('startDate', phrase('input.startTooFar'));
  return startsAt;
}

/** The months up to the present one, by the calendar of a zone. Each is named as YYYY-MM. */
export function lastMonths(
  count: number,
  now: Date,
  timeZone: string,
): { month: string; from: Date; until: Date }[] {
  const present = Temporal.PlainDate.from(dateIn(now, timeZone)).with({ day: 1 });
  const startOf = (day: typeof present) =>
    new Date(day.toZonedDateTime(timeZone).epochMilliseconds);
  return Array.from({ length: count }, (_, index) => {
    const first = present.subtract({ months: count - 1 - index });
    const month = first.toPlainYearMonth().toString();
    return { month, from: startOf(first), until: startOf(first.add({ months: 1 })) };
  });
}
