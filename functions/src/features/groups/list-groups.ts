import type { Firestore, Query } from 'firebase-admin/firestore';
import type { Browsing } from '../../domain/groups/browsing';
import type { Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import { toPage, type Page, type PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { toGroup } from '../../platform/firestore/read-documents';

/** A page of a query that is ordered by `createdAt`. */
export async function pageOfGroups(
  query: Query,
  { limit, after }: PageRequest,
): Promise<Page<Group>> {
  const rest = after ? query.startAfter(after.at, after.id) : query;
  const { docs } = await rest.limit(limit + 1).get();
  return toPage(docs.map(toGroup), limit, ({ createdAt, id }) => ({ at: createdAt, id }));
}

export function listedGroups(
  db: Firestore,
  sort: Browsing['sort'],
  page: PageRequest,
): Promise<Page<Group>> {
  const shape = sort === 'latest' ? QUERIES.latestGroups : QUERIES.oldestGroups;
  return pageOfGroups(buildQuery(db, shape, { listed: true }), page);
}

export async function featuredGroups(db: Firestore, now: Date): Promise<Group[]> {
  const toCome = { listed: true, calledOff: false, startsAt: now };
  const { docs } = await buildQuery(db, QUERIES.featuredGroups, toCome)
    .limit(LIMITS.featured)
    .get();
  return docs.map(toGroup);
}
