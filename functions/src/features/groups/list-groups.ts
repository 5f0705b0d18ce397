import type { Firestore, Query } from 'firebase-admin/firestore';
import { ORGANISER_ROLES } from '../../domain/clubs/membership';
import type { Browsing } from '../../domain/groups/browsing';
import type { Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import { isHidden } from '../../domain/moderation/hiding';
import { organisedBy } from '../../domain/permissions';
import type { Page, PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery, buildUnion, type Alternative } from '../../platform/firestore/build-query';
import { toMembership } from '../../platform/firestore/read-clubs';
import { toGroup } from '../../platform/firestore/read-documents';
import { readPage } from '../../platform/firestore/read-page';

/** A page of a query that is ordered by this field. */
export async function pageOfGroups(
  query: Query,
  page: PageRequest,
  field: 'createdAt' | 'startsAt' = 'createdAt',
): Promise<Page<Group>> {
  const { items, next } = await readPage(query, field, page);
  // A group from before there was hiding has no mark, so not every query can leave those out.
  return { items: items.map(toGroup).filter((group) => !isHidden(group)), next };
}

/** The groups that someone organises, alone or in a club: the latest first or, with `since`, by date. */
export async function organisedGroups(db: Firestore, uid: string, since?: Date): Promise<Query> {
  const { docs } = await buildQuery(db, QUERIES.myMemberships, {
    userId: uid,
    role: ORGANISER_ROLES,
  })
    .limit(LIMITS.clubsOrganised)
    .get();
  const [own, ofClubs] = since
    ? [QUERIES.myGroupsSince, QUERIES.clubDates]
    : [QUERIES.myGroups, QUERIES.clubGroups];
  return buildUnion(
    db,
    [own, { ...organisedBy(uid), startsAt: since }],
    ...docs
      .map(toMembership)
      .map(({ clubId }): Alternative => [ofClubs, { clubId, hidden: false, startsAt: since }]),
  );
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
