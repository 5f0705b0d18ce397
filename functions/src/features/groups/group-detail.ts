import type { Firestore } from 'firebase-admin/firestore';
import type { GroupDetailReply } from '../../contracts/groups';
import { holdsPlace, isCurrent } from '../../domain/bookings/booking';
import { isGroupId, type Group } from '../../domain/groups/group';
import { can } from '../../domain/permissions';
import { groupNotFound } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Caller } from '../../platform/auth/authenticate';
import { readAll, toAccess, toBooking, toGroup } from '../../platform/firestore/read-documents';
import { toGroupDetailReply } from './group-reply';

const ownerEmail = (group: Group, caller: Caller) =>
  can(caller, 'see-owner-email', group) ? caller.email : undefined;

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
  if (!caller) return toGroupDetailReply(group);

  const mine = booking?.exists ? toBooking(booking) : undefined;
  const actor = { uid: caller.uid, booking: isCurrent(mine) ? mine : null };
  const admitted = can(actor, 'see-access', group);
  return {
    ...toGroupDetailReply(group, admitted ? toAccess(access) : undefined),
    alreadyBooked: holdsPlace(actor.booking),
    userEmail: ownerEmail(group, caller),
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
  return groups.map((group, index) => ({
    ...toGroupDetailReply(group, toAccess(access[index])),
    userEmail: ownerEmail(group, caller),
  }));
}
