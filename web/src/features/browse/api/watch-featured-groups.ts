import type { Firestore } from 'firebase/firestore';
import type { Observable } from 'rxjs';
import { groupSchema, type Group } from '@domain/groups/group';
import { LIMITS } from '@domain/limits';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchList } from '@/lib/firebase/watch';

/** The groups that start soonest after this moment. */
export function watchFeatured(
  firestore: Firestore,
  since: Date,
  count: number = LIMITS.featured,
): Observable<Group[]> {
  const toCome = { listed: true, calledOff: false, startsAt: since };
  return watchList(buildQuery(firestore, QUERIES.featuredGroups, toCome), groupSchema, count);
}
