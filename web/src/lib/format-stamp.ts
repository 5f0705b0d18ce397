import { formatDate, formatTime } from '@domain/time/format-english';
import { browserTimeZone } from './viewer-time-zone';

/** When something was sent, by the viewer's clock: "Sat, Mar 20, 2027 · 7:30 PM" */
export function formatStamp(moment: Date): string {
  const zone = browserTimeZone();
  return `${formatDate(moment, zone)} · ${formatTime(moment, zone)}`;
}
