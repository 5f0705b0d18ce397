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

export function createFormatter(locale: string, t: Translate): Formatter {
  const made = new Map<string, Intl.DateTimeFormat>();

  const showing = (options: Intl.DateTimeFormatOptions) => (moment: Date, timeZone: string) => {
    // Making a formatter costs far more than using one.
    const key = timeZone + JSON.stringify(options);
    const formatter = made.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone });
    made.set(key, formatter);
    // Runtimes differ on the space before PM, and a server's text must match the browser's.
    return formatter.format(moment).replace(/\s/g, ' ');
  };
  const date = showing({ ...DAY, year: 'numeric' });
  const day = showing({ month: 'short', day: 'numeric' });
  const time = showing({ hour: 'numeric', minute: '2-digit' });

  function zone(timeZone: string): string {
    if (!timeZone.includes('/') || timeZone.startsWith('Etc/')) return timeZone;
    const name = currentZoneName(timeZone);
    return t('time.zone', { city: name.slice(name.lastIndexOf('/') + 1).replaceAll('_', ' ') });
  }

  return {
    date,
    day,
    dayAndYear(at, timeZone) {
      // A year that is still being typed reads as it does in its field.
      const year = showing({ year: 'numeric' })(at, timeZone).padStart(4, '0');
      return t('time.dayAndYear', { day: day(at, timeZone), year });
    },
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
      month: showing({ month: 'short' })(at, timeZone),
      day: showing({ day: 'numeric' })(at, timeZone),
    }),
    span(start, end, timeZone) {
      const times = { start: time(start, timeZone), end: time(end, timeZone) };
      if (date(start, timeZone) === date(end, timeZone)) return t('time.span', times);
      return t('time.spanOverDays', { ...times, endDay: showing(DAY)(end, timeZone) });
    },
    duration: (minutes) => t(...durationMessage(minutes)),
    weekday: showing({ weekday: 'long' }),
    shortWeekday: showing({ weekday: 'short' }),
  };
}
