import type { Language } from '@domain/language/language';
import { DAY, HOUR, MINUTE } from '@domain/time/instant';

/** Past this, a date without its year could be mistaken. */
const LONG_AGO = 300 * DAY;

/** "5 min ago" within a day, and after that the date by the viewer's clock. */
export function sentAt(sent: Date, now: Date, timeZone: string, { t, format }: Language): string {
  const age = now.getTime() - sent.getTime();
  if (age < MINUTE) return t('conversation.sent.now');
  if (age < HOUR) return t('conversation.sent.minutes', { count: Math.floor(age / MINUTE) });
  if (age < DAY) return t('conversation.sent.hours', { count: Math.floor(age / HOUR) });
  return age < LONG_AGO ? format.dayAndTime(sent, timeZone) : format.dayAndYear(sent, timeZone);
}
