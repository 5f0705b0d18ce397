import { Temporal } from 'temporal-polyfill';
import { phrase } from '../../domain/language/phrase';
import { invalidField } from '../../domain/refusal';
import { LAST_MOMENT } from '../../domain/time/wall-clock';

/** Dates, both included. Without a zone they are compared with each group's own date. */
export interface Days {
  from?: string;
  to?: string;
  timeZone?: string;
}

export interface Period {
  /** Every wanted start is between these, which are not included. */
  after: Date;
  before: Date;
  /** Whether a start between them is wanted, by its own date. */
  hasDate: (startDate: string) => boolean;
}

/** Where a day begins first, and where it ends last. */
const EARLIEST_ZONE = '+14:00';
const LATEST_ZONE = '-12:00';

function dayBegins(date: string, days: number, timeZone: string): number {
  return Temporal.PlainDate.from(date).add({ days }).toZonedDateTime(timeZone).epochMilliseconds;
}

/** The part of these days that is still to come. Throws a Refusal if they end before they begin. */
export function periodOf({ from, to, timeZone }: Days, now: Date): Period {
  if (from && to && to < from) throw invalidField('to', phrase('input.datesReversed'));
  const after = from ? dayBegins(from, 0, timeZone ?? EARLIEST_ZONE) - 1 : 0;
  const before = to ? dayBegins(to, 1, timeZone ?? LATEST_ZONE) : Infinity;
  return {
    after: new Date(Math.max(after, now.getTime())),
    before: new Date(Math.min(before, LAST_MOMENT.getTime())),
    hasDate: (date) => timeZone !== undefined || ((!from || date >= from) && (!to || date <= to)),
  };
}
