import * as z from 'zod/mini';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

function isTimestamp(value: unknown): value is { toDate: () => Date } {
  return typeof value === 'object' && value !== null && 'toDate' in value;
}

/** A moment as Firestore (either SDK) or JSON hands it over, read as a Date. */
export const instant: z.ZodMiniType<Date> = z.pipe(
  z.transform((value) => {
    if (isTimestamp(value)) return value.toDate();
    return typeof value === 'string' ? new Date(value) : value;
  }),
  z.date(),
);

export function addTime(moment: Date, milliseconds: number): Date {
  return new Date(moment.getTime() + milliseconds);
}

/** Periods are counted from 1970, so a day ends at midnight UTC. */
export function endOfPeriod(period: number, now: Date): Date {
  return new Date((Math.floor(now.getTime() / period) + 1) * period);
}

export function sameMoment(first: Date | null, second: Date | null): boolean {
  return first?.getTime() === second?.getTime();
}
