import { map, of, type Observable } from 'rxjs';
import { groupSchema, isGroupId, type Group } from '@domain/groups/group';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';
import { combineAll, ifDenied } from '@/lib/live/operators';

/** The group of that id, which may be any text from a URL; null while there is none. */
export function watchGroup(groupId: string): Observable<Group | null> {
  if (!isGroupId(groupId)) return of(null);
  return watchDocument(DOCUMENTS.group(groupId), groupSchema);
}

/** The same for a list, where a group that is closed to the reader counts as none. */
export function watchGroupIfOpen(groupId: string): Observable<Group | null> {
  return watchGroup(groupId).pipe(ifDenied(null));
}

/** Those of these groups that exist and are open to the reader, in the same order. */
export function watchGroups(groupIds: string[]): Observable<Group[]> {
  return combineAll(groupIds.map((id) => watchGroupIfOpen(id))).pipe(
    map((groups) => groups.filter((group) => group !== null)),
  );
}
