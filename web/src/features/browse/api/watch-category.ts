import type { Firestore } from 'firebase/firestore';
import type { Observable } from 'rxjs';
import { groupSchema, type Group } from '@domain/groups/group';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import type { Page } from '@/lib/live/pages';

export function watchCategory(firestore: Firestore, category: string): Observable<Page<Group>> {
  const listed = buildQuery(firestore, QUERIES.categoryGroups, { listed: true, category });
  return watchPage(listed, groupSchema);
}
