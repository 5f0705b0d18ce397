import type { Observable } from 'rxjs';
import { groupSchema, type Group } from '@domain/groups/group';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

export function watchCategory(category: string): Observable<Page<Group>> {
  const listed = queryOf(QUERIES.categoryGroups, { listed: true, category });
  return watchPage(listed, groupSchema);
}
