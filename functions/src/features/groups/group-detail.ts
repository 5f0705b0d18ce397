import type { Firestore } from 'firebase-admin/firestore';
import type { GroupDetailReply } from '../../contracts/groups';
import { holdsPlace, isCurrent } from '../../domain/bookings/booking';
import { isGroupId, type Group } from '../../domain/groups/group';
import { can, mustBeAllowed } from '../../domain/permissions';
import { groupNotFound } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Caller } from '../../platform/auth/authenticate';
import { readActor } from '../../platform/auth/authorise';
import { readAll, toAccess, toBooking, toGroup } from '../../platform/firestore/read-documents';
import { toGroupDetailReply } from './group-reply';

/** A group as this caller may see it. */
export async function groupDetail(
  db: Firestore,
  groupId: string,
  caller: Caller | null,
): Promise<GroupDetailReply> {
  if (!isGroupId(groupId)) throw groupNotFound();
  const own = caller ? [DOCUMENTS.access(groupId), DOCUMENTS.booking(groupId, caller.uid)] : [];
  const [stored, access, booking] = await readAll(db, [DOCUMENTS.group(groupId), ...own]);
  if (!stored?.exists) throw groupNotFound();
  const group = toGroup(stored);
  const mine = booking?.exists ? toBooking(booking) : undefined;
  const person = caller && (await readActor(db, db, caller, group.clubId));
  mustBeAllowed(person && { ...person, booking: mine }, 'see', group);
  if (!caller || !person) return toGroupDetailReply(group);

  const actor = { ...person, booking: isCurrent(mine) ? mine : null };
  const admitted = can(actor, 'see-access', group);
  return {
    ...toGroupDetailReply(group, admitted ? toAccess(access) : undefined),
    alreadyBooked: holdsPlace(actor.booking),
    userEmail: can(actor, 'see-owner-email', group) ? caller.email : undefined,
  };
}

/** Groups that this caller organises, with their private fields. */
export async function organisedGroupDetails(
  db: Firestore,
  groups: Group[],
  caller: Caller,
): Promise<GroupDetailReply[]> {
  const paths = groups.map(({ id }) => DOCUMENTS.access(id));
  const access = await readAll(db, paths);
  const actor = { uid: caller.uid, role: 'organiser' } as const;
  return groups.map((group, index) => ({
    ...toGroupDetailReply(group, toAccess(access[index])),
    userEmail: can(actor, 'see-owner-email', group) ? caller.email : undefined,
  }));
}
