import type { Observable } from 'rxjs';
import { groupSchema, type Group } from '@domain/groups/group';
import { LIMITS } from '@domain/limits';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';

/** The groups that start soonest after this moment. */
export function watchFeatured(since: Date, count: number = LIMITS.featured): Observable<Group[]> {
  const toCome = { listed: true, calledOff: false, startsAt: since };
  return watchList(queryOf(QUERIES.featuredGroups, toCome), groupSchema, count);
}
