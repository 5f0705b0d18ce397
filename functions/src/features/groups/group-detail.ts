import type { Firestore } from 'firebase-admin/firestore';
import type { GroupDetailReply } from '../../contracts/groups';
import { holdsPlace, isCurrent } from '../../domain/bookings/booking';
import { actorIn } from '../../domain/decide/commands';
import { decide } from '../../domain/decide/decide';
import { isGroupId, type Group } from '../../domain/groups/group';
import { can, mustBeAllowed } from '../../domain/permissions';
import { groupNotFound, Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Caller } from '../../platform/auth/authenticate';
import { allowedGroup } from '../../platform/auth/authorise';
import { readAll, toAccess } from '../../platform/firestore/read-documents';
import { readState } from '../group-writer/read-state';
import { toGroupDetailReply } from './group-reply';
import { currentAnswers } from '../../domain/bookings/answers';

/** A group as this caller may see it. */
export async function groupDetail(
  db: Firestore,
  groupId: string,
  caller: Caller | null,
  now: Date,
): Promise<GroupDetailReply> {
  if (!isGroupId(groupId)) throw groupNotFound();
  if (!caller) return toGroupDetailReply(await allowedGroup(db, groupId, null, 'see'));

  // Decided and never committed, so that `canBook` follows the very rules that a booking meets.
  const trial = { type: 'book', by: caller, guests: 0, waitlist: true } as const;
  const state = await readState(db, db, groupId, [trial]);
  if (!state) throw groupNotFound();
  const { group, access } = state;
  const person = actorIn(state, caller.uid);
  mustBeAllowed(person, 'see', group);

  const actor = { ...person, booking: isCurrent(person.booking) ? person.booking : null };
  const unasked = { ...state, group: { ...group, questions: [] } };
  const [outcome] = decide(unasked, [trial], now).outcomes;
  return {
    ...toGroupDetailReply(group, can(actor, 'see-access', group) ? access : undefined),
    alreadyBooked: holdsPlace(actor.booking),
    canBook: !(outcome instanceof Refusal) && outcome?.changed === true,
    answers:
      group.questions.length > 0
        ? currentAnswers(group.questions, state.answers.get(caller.uid) ?? [])
        : undefined,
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
