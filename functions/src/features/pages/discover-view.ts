import type { Firestore } from 'firebase-admin/firestore';
import { daysOf, isNarrowed, isReversed, areaOf, readFilters } from '../../domain/discover/filters';
import { LIMITS } from '../../domain/limits';
import type { DiscoverView } from '../../domain/pages/first-view';
import { SITE } from '../../domain/site';
import { readSearchCursor } from '../../domain/storage/paging';
import { skipEmptyPages } from '../../domain/storage/skip-empty-pages';
import { findCity, nearestCity } from '../../platform/cities/find-cities';
import { findClubs } from '../discover/find-clubs';
import { findDates } from '../discover/find-dates';

/** Few, because the page waits. The browser goes on from where this stops. */
const EMPTY_PAGES_SKIPPED = 2;

/** Discover's first view. The viewer is unknown here, so days are by the calendar of the place. */
export async function readDiscoverView(
  db: Firestore,
  query: URLSearchParams,
  now: Date,
): Promise<DiscoverView> {
  const filters = readFilters(query);
  const { q, near, category, open, online } = filters;
  const city = findCity(filters.city);
  const timeZone = (city ?? (near && nearestCity(near)))?.timeZone ?? SITE.defaultTimeZone;
  if ((filters.city && !city) || isReversed(filters)) return { city, timeZone };

  const area = areaOf(filters);
  const where = area ?? { km: filters.km };
  const wanted = {
    ...where,
    ...daysOf(filters, now, timeZone),
    timeZone,
    q,
    category,
    open,
    online: online || undefined,
    limit: LIMITS.screenful,
  };
  const readPage = (after = '') =>
    findDates(db, { ...wanted, after: readSearchCursor(after) ?? undefined }, now);
  const [dates, clubs] = await Promise.all([
    skipEmptyPages(readPage, undefined, EMPTY_PAGES_SKIPPED),
    q ? findClubs(db, { ...where, q }) : undefined,
  ]);

  const view = { city, timeZone, dates, clubs };
  if (dates.items.length > 0 || !area || !isNarrowed(filters)) return view;
  const { items, next } = await findDates(db, { ...area, q: '', limit: 1 }, now);
  return { ...view, anyNear: items.length > 0 || next !== undefined };
}
