import type { Membership } from '@domain/clubs/membership';
import { can, ofClub, type Actor } from '@domain/permissions';

export type Person = Pick<Membership, 'userId' | 'userName' | 'userPhoto' | 'role'>;

/** What can be done about a person, and the role that it leaves them with. */
export const ROLE_AFTER = {
  admit: 'member',
  decline: null,
  liftBan: null,
  makeOrganiser: 'organiser',
  makeDoor: 'door',
  takeRole: 'member',
  stepDown: 'member',
  handOver: 'owner',
  remove: null,
  ban: 'banned',
} as const;

export type MemberChange = keyof typeof ROLE_AFTER;

export type MenuChange = Exclude<MemberChange, 'admit' | 'decline' | 'liftBan'>;

/** What an organiser is offered in the menu of a member or an applicant. */
export function menuChanges(
  actor: Actor,
  clubId: string,
  { userId, role }: Pick<Person, 'userId' | 'role'>,
): MenuChange[] {
  if (userId === actor.uid) return role === 'organiser' ? ['stepDown'] : [];
  if (role === 'applicant') return ['ban'];
  if (!can(actor, 'give-roles', ofClub(clubId))) return role === 'member' ? ['remove', 'ban'] : [];
  const all = ['makeOrganiser', 'makeDoor', 'takeRole', 'handOver', 'remove', 'ban'] as const;
  return all.filter((change) => ROLE_AFTER[change] !== role);
}
