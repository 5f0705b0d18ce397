import { isCityId, readPoint, writePoint, type Point } from '../cities/city';
import { findCategory, type Category } from '../groups/categories';
import { LIMITS } from '../limits';
import { addTime, DAY } from '../time/instant';

export const KM_CHOICES = [10, 25, 50] as const;
export const USUAL_KM = 25;

export const WHEN_CHOICES = ['today', 'weekend', 'week'] as const;

export type When = (typeof WHEN_CHOICES)[number];

/** What Discover shows, as its address says it. */
export interface Filters {
  q: string;
  /** At most one of these two. With `online`, neither counts. */
  city: string | null;
  near: Point | null;
  km: number;
  /** Stands for `from` and `to`, so that a shared address never goes out of date. */
  when: When | null;
  /** Dates, or empty. */
  from: string;
  to: string;
  category: Category | null;
  open: boolean;
  online: boolean;
}

export type Area = Pick<Filters, 'city' | 'near' | 'km'>;

function readDay(text: string): string {
  const isDay =
    /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON() === `${text}T00:00:00.000Z`;
  return isDay ? text : '';
}

/** What cannot be read is left out. */
export function readFilters(params: URLSearchParams): Filters {
  const get = (name: keyof Filters) => params.get(name)?.trim() ?? '';
  const isOn = (name: keyof Filters) => ['true', '1'].includes(get(name));
  const city = isCityId(get('city')) ? get('city') : null;
  const when = WHEN_CHOICES.find((span) => span === get('when')) ?? null;
  return {
    q: Array.from(get('q')).slice(0, LIMITS.search).join(''),
    city,
    near: city ? null : readPoint(get('near')),
    km: KM_CHOICES.find((km) => String(km) === get('km')) ?? USUAL_KM,
    when,
    from: when ? '' : readDay(get('from')),
    to: when ? '' : readDay(get('to')),
    category: findCategory(get('category')) ?? null,
    open: isOn('open'),
    online: isOn('online'),
  };
}

/** Only what differs from the usual, and always in one order, so that the CDN keeps one copy. */
export function filterParams(filters: Partial<Filters>): URLSearchParams {
  const { q, city, near, km, when, from, to, category, open, online } = filters;
  const all = {
    city,
    near: near && writePoint(near),
    km: (city ?? near) && km !== USUAL_KM && km,
    when,
    from,
    to,
    category,
    open,
    online,
    q: q?.trim(),
  };
  return new URLSearchParams(
    Object.entries(all).flatMap(([name, value]): [string, string][] =>
      value ? [[name, String(value)]] : [],
    ),
  );
}

/** The circle that is searched, or null for everywhere. */
export function areaOf({ city, near, km, online }: Filters): Area | null {
  return !online && (city ?? near) ? { city, near, km } : null;
}

/** Whether anything but the place leaves dates out. */
export function isNarrowed(filters: Filters): boolean {
  return String(filterParams({ ...filters, city: null, near: null })) !== '';
}

export function isReversed({ from, to }: Pick<Filters, 'from' | 'to'>): boolean {
  return to !== '' && to < from;
}

/** The date of a moment in this zone. Unlike `dateIn` it needs no Temporal, which a page would have to download. */
export function calendarDate(moment: Date, timeZone: string): string {
  const shown = new Intl.DateTimeFormat('en-US', { timeZone }).format(moment);
  const [month = '', day = '', year = ''] = shown.split('/');
  return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

/** The first and the last date that the filters ask for, by the calendar of this zone. Either may be empty. */
export function daysOf(
  { when, from, to }: Pick<Filters, 'when' | 'from' | 'to'>,
  now: Date,
  timeZone: string,
): Pick<Filters, 'from' | 'to'> {
  if (!when) return { from, to };
  const today = new Date(calendarDate(now, timeZone));
  const inDays = (days: number) => addTime(today, days * DAY);
  const toSunday = (7 - inDays(0).getUTCDay()) % 7;
  const [first = 0, last = 0] = {
    today: [0, 0],
    weekend: [Math.max(0, toSunday - 1), toSunday],
    week: [0, 6],
  }[when];
  return { from: inDays(first).toJSON().slice(0, 10), to: inDays(last).toJSON().slice(0, 10) };
}
