import type { Observable } from 'rxjs';
import type { Browsing } from '@domain/groups/browsing';
import { groupSchema, type Group } from '@domain/groups/group';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

export function watchAllGroups(sort: Browsing['sort']): Observable<Page<Group>> {
  const shape = sort === 'latest' ? QUERIES.latestGroups : QUERIES.oldestGroups;
  return watchPage(queryOf(shape, { listed: true }), groupSchema);
}
