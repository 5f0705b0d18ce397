import type { Firestore, Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { distanceKm, holds, type Circle } from '../../domain/cities/city';
import { isFindable, type Found } from '../../domain/discover/found';
import { searchFor } from '../../domain/discover/words';
import { hasStarted, type Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import { writeCursor, type Page, type SearchCursor } from '../../domain/storage/paging';
import { QUERIES, type QueryShape } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { readGroups } from '../../platform/firestore/read-documents';
import { dateEntrySchema, EVERYWHERE } from '../search/discover-entries';
import { scanEntries } from '../search/scan-entries';
import { cellsInUse } from '../search/used-cities';
import { circleOf, type Where } from './circle';
import { periodOf, type Days, type Period } from './period';
import { searchEntries, type Hit } from './search-entries';

export interface Wanted extends Where, Days {
  q: string;
  category?: string | null;
  open?: boolean;
  online?: boolean;
  limit: number;
  after?: SearchCursor;
}

/** Entries beyond a page that may be read without words. With the cities in use, that is within 10. */
const SPARE = 6;

function meetingTypeOf({ online }: Wanted): Group['meetingType'] | null {
  return online === undefined ? null : online ? 'online' : 'location';
}

function shapeOf({ category, open }: Wanted): QueryShape {
  if (category) return open ? QUERIES.openCategoryDates : QUERIES.categoryDates;
  return open ? QUERIES.openDates : QUERIES.areaDates;
}

function checkFor(wanted: Wanted, circle: Circle | null, period: Period) {
  const type = meetingTypeOf(wanted);
  return (stored: QueryDocumentSnapshot) => {
    const { point, startDate, category, meetingType, hasPlaces } = dateEntrySchema.parse(
      stored.data(),
    );
    return (
      (!circle || (point !== null && holds(circle, point))) &&
      period.hasDate(startDate) &&
      category === (wanted.category ?? category) &&
      meetingType === (type ?? meetingType) &&
      (hasPlaces || !wanted.open)
    );
  };
}

async function findEntries(
  db: Firestore,
  wanted: Wanted,
  circle: Circle | null,
  period: Period,
): Promise<Page<Hit>> {
  const areas = circle ? await cellsInUse(db, circle) : [meetingTypeOf(wanted) ?? EVERYWHERE];
  if (areas.length === 0 || period.before <= period.after) return { items: [], next: undefined };

  const { category, q } = wanted;
  const startsAt = period.after;
  const inPeriod = (query: Query) => query.endBefore(period.before);
  const narrowed = inPeriod(
    buildQuery(db, shapeOf(wanted), { areas, category, hasPlaces: true, startsAt }),
  );
  const isWanted = checkFor(wanted, circle, period);
  if (q) {
    const withTerms = (terms: string[]) =>
      inPeriod(buildQuery(db, QUERIES.datesWithTerms, { terms, startsAt }));
    const narrows = areas[0] !== EVERYWHERE || shapeOf(wanted) !== QUERIES.areaDates;
    const entries = { field: 'startsAt', withTerms, isWanted, ...(narrows && { narrowed }) };
    return searchEntries(entries, searchFor(q), wanted, LIMITS.searchScan);
  }
  const most = wanted.limit + SPARE;
  const { items, more, cursor } = await scanEntries(narrowed, 'startsAt', isWanted, wanted, most);
  return {
    items: items.map((entry) => ({ entry, inTitle: false })),
    next: more && cursor ? writeCursor(cursor) : undefined,
  };
}

/** A page of Discover, soonest first. Throws a Refusal if the place or the dates will not do. */
export async function findDates(
  db: Firestore,
  wanted: Wanted,
  now: Date,
): Promise<Page<Found & { group: Group }>> {
  const asked = circleOf(wanted);
  const circle = wanted.online ? null : asked;
  const { items, next } = await findEntries(db, wanted, circle, periodOf(wanted, now));
  const hits = new Map(items.map((hit) => [hit.entry.id, hit]));
  const groups = (await readGroups(db, [...hits.keys()]))
    // An entry is out of date if a former release, which knows none, has changed its group.
    .filter((group) => isFindable(group) && !hasStarted(group, now))
    .sort((first, second) => first.startsAt.getTime() - second.startsAt.getTime());

  const describe = (group: Group) => {
    const hit = hits.get(group.id);
    const { point } = dateEntrySchema.parse(hit?.entry.data());
    const km = circle && point && Math.round(10 * distanceKm(circle.centre, point)) / 10;
    const { id, startsAt, cityId } = group;
    return { id, startsAt, cityId, group, distanceKm: km, inTitle: hit?.inTitle ?? false };
  };
  return { items: groups.map(describe), next };
}
