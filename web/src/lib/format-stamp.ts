import type { Formatter } from '@domain/time/format-time';
import { browserTimeZone } from './viewer-time-zone';

/** When something was sent, by the viewer's clock: "Sat, Mar 20, 2027 · 7:30 PM" */
export function formatStamp(moment: Date, format: Formatter): string {
  const zone = browserTimeZone();
  return `${format.date(moment, zone)} · ${format.time(moment, zone)}`;
}
