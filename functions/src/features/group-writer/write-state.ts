import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type { GroupState } from '../../domain/decide/commands';
import { nextDueAt } from '../../domain/groups/deadlines';
import { DOCUMENTS } from '../../domain/storage/documents';
import { searchEntry } from '../search/search-entry';

/** A group before and after. Null stands for no group. */
export interface GroupChange {
  before: GroupState | null;
  after: GroupState | null;
}

/** Writes what differs between two states of a group. */
export function writeState(db: Firestore, transaction: Transaction, change: GroupChange): void {
  const { before, after } = change;
  const put = (path: string, data: object) => transaction.set(db.doc(path), data);
  const drop = (path: string) => transaction.delete(db.doc(path));

  if (after === null) {
    if (before === null) return;
    // Its bookings may be thousands, so a job clears those.
    const { group, access, line, searchEntry } = DOCUMENTS;
    for (const path of [group, access, line, searchEntry]) drop(path(before.group.id));
    return;
  }

  const { group, access, line, bookings, removed } = after;
  const { id, ...fields } = group;
  if (group !== before?.group) put(DOCUMENTS.group(id), { ...fields, nextDueAt: nextDueAt(group) });
  if (access !== before?.access) put(DOCUMENTS.access(id), access);
  if (line !== before?.line) put(DOCUMENTS.line(id), line);
  for (const [uid, booking] of bookings) {
    if (booking !== before?.bookings.get(uid)) put(DOCUMENTS.booking(id, uid), booking);
  }

  const indexedAs = (state: GroupState | null) =>
    state?.group.listed ? state.group.groupName : '';
  if (indexedAs(after) !== indexedAs(before)) {
    if (group.listed) put(DOCUMENTS.searchEntry(id), searchEntry(group));
    else drop(DOCUMENTS.searchEntry(id));
  }

  if (group.seriesId === null) return;
  for (const [uid, person] of removed) {
    if (!before?.removed.has(uid)) put(DOCUMENTS.removed(group.seriesId, uid), person);
  }
  for (const uid of before?.removed.keys() ?? []) {
    if (!removed.has(uid)) drop(DOCUMENTS.removed(group.seriesId, uid));
  }
}
