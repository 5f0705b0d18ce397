import { dequal } from 'dequal';
import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { faceOf } from '../../domain/bookings/going';
import { NO_MAIL_HOLDS } from '../../domain/bookings/mail-hold';
import { EMPTY_LINE } from '../../domain/bookings/waiting-line';
import type { GroupState } from '../../domain/decide/commands';
import { nextDueAt } from '../../domain/groups/deadlines';
import { NO_ACCESS, type Group } from '../../domain/groups/group';
import { isHidden } from '../../domain/moderation/hiding';
import { DOCUMENTS } from '../../domain/storage/documents';
import { findCity } from '../../platform/cities/find-cities';
import { withoutId, writeChanged } from '../../platform/firestore/write-changed';
import { writeDateEntry } from '../search/discover-entries';
import { searchEntry } from '../search/search-entry';
import { writeTurns } from './turns';

/** A group before and after. Null stands for no group. */
export interface GroupChange {
  before: GroupState | null;
  after: GroupState | null;
  /** For a new group that its club's members are not to be told of. */
  unannounced?: boolean;
}

/** These stand in for a document that is missing. */
const MISSING: unknown[] = [NO_ACCESS, EMPTY_LINE, NO_MAIL_HOLDS];

const ifStored = (read?: object) => (MISSING.includes(read) ? null : read);

/** Pages have no list of cities, so a group carries the name of its own. */
function withCityName(group: Group, before: Group | undefined): Group {
  if (group.cityId === before?.cityId) return group;
  return { ...group, cityName: findCity(group.cityId)?.name ?? '' };
}

/** Writes what differs between two states of a group. */
export function writeState(db: Firestore, transaction: Transaction, change: GroupChange): void {
  const { before, after } = change;
  const write = (path: string, was: object | null | undefined, is: object, indexed?: object) =>
    writeChanged(transaction, db.doc(path), was, is, indexed);
  const drop = (path: string) => transaction.delete(db.doc(path));

  writeDateEntry(db, transaction, before?.group, after?.group);
  if (after === null) {
    if (before === null) return;
    // Its bookings may be thousands, so a job clears those.
    const { group, access, line, searchEntry } = DOCUMENTS;
    for (const path of [group, access, line, searchEntry]) drop(path(before.group.id));
    if (ifStored(before.mailHolds)) drop(DOCUMENTS.mailHolds(before.group.id));
    return;
  }

  const { group, access, line, mailHolds, bookings, removed } = after;
  const { id } = group;
  if (group !== before?.group) {
    const was = before && withoutId(before.group);
    // A club's dates are queried by `hidden` and `visibility`, which an older group has only by default.
    const indexed = {
      nextDueAt: nextDueAt(group),
      hidden: isHidden(group),
      ...(group.clubId && { visibility: group.visibility }),
    };
    write(DOCUMENTS.group(id), was, withoutId(withCityName(group, before?.group)), indexed);
  }
  if (access !== before?.access) write(DOCUMENTS.access(id), ifStored(before?.access), access);
  if (line !== before?.line) write(DOCUMENTS.line(id), ifStored(before?.line), line);
  if (ifStored(mailHolds)) write(DOCUMENTS.mailHolds(id), ifStored(before?.mailHolds), mailHolds);
  else if (ifStored(before?.mailHolds)) drop(DOCUMENTS.mailHolds(id));
  for (const [uid, booking] of bookings) {
    const { dismissed } = booking;
    write(DOCUMENTS.booking(id, uid), before?.bookings.get(uid), booking, { dismissed });
    const [was, face] = [faceOf(before?.bookings.get(uid)), faceOf(booking)];
    if (face && !dequal(was, face)) write(DOCUMENTS.face(id, uid), null, face);
    else if (was && !face) drop(DOCUMENTS.face(id, uid));
  }

  for (const [userId, answers] of after.answers) {
    if (answers === before?.answers.get(userId)) continue;
    const stored = db.doc(DOCUMENTS.answers(id, userId));
    transaction.set(stored, { groupId: id, userId, answers }, { merge: true });
  }
  writeTurns(db, transaction, before, after);

  const indexedAs = (state: GroupState | null) =>
    state?.group.listed === true ? state.group.groupName : '';
  if (indexedAs(after) !== indexedAs(before)) {
    if (group.listed === true)
      transaction.set(db.doc(DOCUMENTS.searchEntry(id)), searchEntry(group), { merge: true });
    else drop(DOCUMENTS.searchEntry(id));
  }

  if (group.seriesId === null) return;
  for (const [uid, person] of removed) {
    if (!before?.removed.has(uid)) write(DOCUMENTS.removed(group.seriesId, uid), null, person);
  }
  for (const uid of before?.removed.keys() ?? []) {
    if (!removed.has(uid)) drop(DOCUMENTS.removed(group.seriesId, uid));
  }
}
