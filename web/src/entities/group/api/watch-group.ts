import type { Firestore } from 'firebase/firestore';
import {
  accessSchema,
  groupSchema,
  isGroupId,
  NO_ACCESS,
  type Access,
  type Group,
} from '@domain/groups/group';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';
import { just, map, type Source } from '@/lib/live/source';

/** The group of that id, which may be any text from a URL; null while there is none. */
export function watchGroup(firestore: Firestore, groupId: string): Source<Group | null> {
  if (!isGroupId(groupId)) return just(null);
  return watchDocument(firestore, DOCUMENTS.group(groupId), groupSchema);
}

/** Listen only while entitled: a listener that was refused once never resumes. */
export function watchAccess(firestore: Firestore, groupId: string): Source<Access> {
  const stored = watchDocument(firestore, DOCUMENTS.access(groupId), accessSchema);
  return map(stored, (access) => access ?? NO_ACCESS);
}
