import type { Translate } from '../language/messages';
import { phrase, type Phrase } from '../language/phrase';
import { currentZoneName } from './time-zone';

/** Every date and time that people read, on a page or in a mail. The examples are for en-US. */
export interface Formatter {
  /** "Sat, Mar 20, 2027" */
  date: (moment: Date, timeZone: string) => string;
  /** "Mar 20" */
  day: (moment: Date, timeZone: string) => string;
  /** "Mar 20, 2027" */
  dayAndYear: (moment: Date, timeZone: string) => string;
  /** "Mar 20, 7:30 PM" */
  dayAndTime: (moment: Date, timeZone: string) => string;
  /** "7:30 PM" */
  time: (moment: Date, timeZone: string) => string;
  /** "Los Angeles time", or "UTC" */
  zone: (timeZone: string) => string;
  /** "Sat, Mar 20, 2027 at 10:00 AM (Denver time)" */
  moment: (moment: Date, timeZone: string) => string;
  /** The two lines of a date tile: "Mar" over "20". */
  tile: (moment: Date, timeZone: string) => { month: string; day: string };
  /** "6:00 PM – 8:00 PM", or "6:00 PM – Sun, Mar 21, 4:00 PM" if it ends on another day. */
  span: (start: Date, end: Date, timeZone: string) => string;
  /** "45 min", "2 h", "1 h 30 min" */
  duration: (minutes: number) => string;
  /** "Saturday" */
  weekday: (moment: Date, timeZone: string) => string;
  /** "Sat" */
  shortWeekday: (moment: Date, timeZone: string) => string;
}

function durationMessage(total: number) {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  const both = minutes === 0 ? 'time.hours' : 'time.hoursAndMinutes';
  return [hours === 0 ? 'time.minutes' : both, { hours, minutes }] as const;
}

export function durationPhrase(minutes: number): Phrase {
  return phrase(...durationMessage(minutes));
}

const DAY = { weekday: 'short', month: 'short', day: 'numeric' } as const;

const STYLES = {
  date: { ...DAY, year: 'numeric' },
  day: { month: 'short', day: 'numeric' },
  dayAndYear: { month: 'short', day: 'numeric', year: 'numeric' },
  weekdayAndDay: DAY,
  time: { hour: 'numeric', minute: '2-digit' },
  month: { month: 'short' },
  dayOfMonth: { day: 'numeric' },
  weekday: { weekday: 'long' },
  shortWeekday: { weekday: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/**
 * The dates on a page, as its server wrote them. Runtimes differ over "Sep" and "Sept", commas and
 * dots, and React would draw the whole page anew if the browser's text were not the server's.
 */
export type WrittenDates = Record<string, string>;

/** Making a formatter costs far more than using one. */
const made = new Map<string, Intl.DateTimeFormat>();
const MOST_FORMATTERS = 500;

function write(locale: string, style: keyof typeof STYLES, moment: Date, timeZone: string): string {
  const key = `${locale} ${style} ${timeZone}`;
  const formatter =
    made.get(key) ?? new Intl.DateTimeFormat(locale, { ...STYLES[style], timeZone });
  if (made.size >= MOST_FORMATTERS) made.clear();
  made.set(key, formatter);
  // A year that is still being typed reads as it does in its field.
  const parts = formatter
    .formatToParts(moment)
    .map(({ type, value }) => (type === 'year' ? value.padStart(4, '0') : value));
  // Runtimes differ on the space before PM.
  return parts.join('').replace(/\s/g, ' ');
}

/** It takes what it can from `dates`, and adds to it what it writes. */
export function createFormatter(locale: string, t: Translate, dates?: WrittenDates): Formatter {
  const showing = (style: keyof typeof STYLES) => (moment: Date, timeZone: string) =>
    dates
      ? (dates[`${style} ${timeZone} ${+moment}`] ??= write(locale, style, moment, timeZone))
      : write(locale, style, moment, timeZone);
  const [date, day, time] = [showing('date'), showing('day'), showing('time')];

  function zone(timeZone: string): string {
    if (!timeZone.includes('/') || timeZone.startsWith('Etc/')) return timeZone;
    const name = currentZoneName(timeZone);
    return t('time.zone', { city: name.slice(name.lastIndexOf('/') + 1).replaceAll('_', ' ') });
  }

  return {
    date,
    day,
    dayAndYear: showing('dayAndYear'),
    dayAndTime: (at, timeZone) =>
      t('time.dayAndTime', { day: day(at, timeZone), time: time(at, timeZone) }),
    time,
    zone,
    moment: (at, timeZone) =>
      t('time.moment', {
        date: date(at, timeZone),
        time: time(at, timeZone),
        zone: zone(timeZone),
      }),
    tile: (at, timeZone) => ({
      month: showing('month')(at, timeZone),
      day: showing('dayOfMonth')(at, timeZone).replace('.', ''),
    }),
    span(start, end, timeZone) {
      const times = { start: time(start, timeZone), end: time(end, timeZone) };
      if (date(start, timeZone) === date(end, timeZone)) return t('time.span', times);
      return t('time.spanOverDays', { ...times, endDay: showing('weekdayAndDay')(end, timeZone) });
    },
    duration: (minutes) => t(...durationMessage(minutes)),
    weekday: showing('weekday'),
    shortWeekday: showing('shortWeekday'),
  };
}
