import type { Language } from '@domain/language/language';
import { DAY, HOUR, MINUTE } from '@domain/time/instant';

const UNITS = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

/** "3 days ago", in the largest unit that has passed. */
export function timeAgo(moment: string, now: Date, { locale, t }: Language): string {
  const passed = now.getTime() - Date.parse(moment);
  const largest = UNITS.find(([, length]) => passed >= length);
  if (!largest) return t('admin.justNow');
  const [unit, length] = largest;
  return new Intl.RelativeTimeFormat(locale).format(-Math.floor(passed / length), unit);
}
