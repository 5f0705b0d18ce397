import { Temporal } from 'temporal-polyfill';
import { phrase } from '../language/phrase';
import { Refusal } from '../refusal';

/** A reading of the clocks, as the milliseconds that it would be in UTC. It is cheap to compare. */
export type Wall = number;

/** A date or a time as a calendar gives it. */
export interface Stamp {
  wall: Wall;
  /** Null for a whole day, and for a time that floats or whose zone is unknown. */
  zone: string | null;
  allDay: boolean;
}

const STAMP = /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d)(?::?(\d\d))?(Z)?)?$/i;

/** Throws a Refusal unless it is a real date. */
export function readStamp(text: string, zone: string | null): Stamp {
  const [, year, month, day, hour, minute = '00', second = '00', utc] =
    STAMP.exec(text.trim()) ?? [];
  const written = `${year ?? ''}-${month ?? ''}-${day ?? ''}T${hour ?? '00'}:${minute}:${second}.000Z`;
  const wall = Date.parse(written);
  if (Number.isNaN(wall) || new Date(wall).toISOString() !== written) {
    throw new Refusal(
      'invalid-input',
      phrase('imports.problem.badDate', { text: text.slice(0, 40) }),
    );
  }
  const allDay = hour === undefined;
  return { wall, allDay, zone: allDay ? null : utc ? 'UTC' : zone };
}

export function dateOf(wall: Wall): string {
  return new Date(wall).toISOString().slice(0, 10);
}

export function timeOf(wall: Wall): string {
  return new Date(wall).toISOString().slice(11, 16);
}

/** The milliseconds of the moment when a zone's clocks show this. */
export function momentAt(wall: Wall, zone: string): number {
  if (zone === 'UTC') return wall;
  const clock = Temporal.Instant.fromEpochMilliseconds(wall).toZonedDateTimeISO('UTC');
  return clock.toPlainDateTime().toZonedDateTime(zone).epochMilliseconds;
}

export function wallAt(moment: number, zone: string): Wall {
  if (zone === 'UTC') return moment;
  const zoned = Temporal.Instant.fromEpochMilliseconds(moment).toZonedDateTimeISO(zone);
  return moment + zoned.offsetNanoseconds / 1e6;
}

/** What a zone's clocks show at a stamp. One without a zone reads the same everywhere. */
export function wallIn({ wall, zone }: Stamp, other: string): Wall {
  return zone === null || zone === other ? wall : wallAt(momentAt(wall, zone), other);
}
