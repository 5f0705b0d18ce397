import type { Firestore } from 'firebase/firestore';
import type { Observable } from 'rxjs';
import type { Browsing } from '@domain/groups/browsing';
import { groupSchema, type Group } from '@domain/groups/group';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

export function watchAllGroups(
  firestore: Firestore,
  sort: Browsing['sort'],
): Observable<Page<Group>> {
  const shape = sort === 'latest' ? QUERIES.latestGroups : QUERIES.oldestGroups;
  return watchPage(buildQuery(firestore, shape, { listed: true }), groupSchema);
}
