import { map, type Observable } from 'rxjs';
import { accessSchema, NO_ACCESS, type Access } from '@domain/groups/group';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';

/** Listen only while entitled: a listener that was refused once never resumes. */
export function watchAccess(groupId: string): Observable<Access> {
  const stored = watchDocument(DOCUMENTS.access(groupId), accessSchema);
  return stored.pipe(map((access) => access ?? NO_ACCESS));
}
