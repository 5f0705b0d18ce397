import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type { GroupState } from '../domain/commands';
import { DOCUMENTS } from '../domain/documents';
import { searchEntry } from '../groups/search-entry';

/** Writes what differs between two states of a group. Null stands for no group. */
export function writeState(
  db: Firestore,
  transaction: Transaction,
  before: GroupState | null,
  after: GroupState | null,
): void {
  const put = (path: string, data: object) => transaction.set(db.doc(path), data);

  if (after === null) {
    if (before === null) return;
    // Its bookings may be thousands, so a job clears those.
    const { group, access, line, searchEntry: entry } = DOCUMENTS;
    for (const path of [group, access, line, entry]) {
      transaction.delete(db.doc(path(before.group.id)));
    }
    return;
  }

  const { id, ...fields } = after.group;
  if (after.group !== before?.group) put(DOCUMENTS.group(id), fields);
  if (after.access !== before?.access) put(DOCUMENTS.access(id), after.access);
  if (after.line !== before?.line) put(DOCUMENTS.line(id), after.line);
  if (after.group.groupName !== before?.group.groupName) {
    put(DOCUMENTS.searchEntry(id), searchEntry(after.group));
  }
  for (const [uid, booking] of after.bookings) {
    if (booking !== before?.bookings.get(uid)) put(DOCUMENTS.booking(id, uid), booking);
  }
}
