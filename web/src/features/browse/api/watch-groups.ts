import type { Firestore } from 'firebase/firestore';
import { browsingParams, type Browsing } from '@domain/groups/browsing';
import { groupSchema, type Group } from '@domain/groups/group';
import { LIMITS } from '@domain/limits';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchList, watchPage } from '@/lib/firebase/watch';
import { chainPages, type Paged } from '@/lib/live/pages';
import type { Source } from '@/lib/live/source';
import { watchMatches } from './watch-matches';

export function watchAllGroups(firestore: Firestore, browsing: Browsing): Source<Paged<Group>> {
  if (browsing.search) return chainPages(watchMatches(firestore, browsingParams(browsing)));
  const shape = browsing.sort === 'latest' ? QUERIES.latestGroups : QUERIES.oldestGroups;
  const listed = buildQuery(firestore, shape, { listed: true });
  return chainPages(watchPage(listed, groupSchema));
}

/** The groups that start soonest after this moment. */
export function watchFeatured(
  firestore: Firestore,
  since: Date,
  count: number = LIMITS.featured,
): Source<Group[]> {
  const toCome = { listed: true, calledOff: false, startsAt: since };
  return watchList(buildQuery(firestore, QUERIES.featuredGroups, toCome), groupSchema, count);
}

export function watchCategory(firestore: Firestore, category: string): Source<Paged<Group>> {
  const listed = buildQuery(firestore, QUERIES.categoryGroups, { listed: true, category });
  return chainPages(watchPage(listed, groupSchema));
}
