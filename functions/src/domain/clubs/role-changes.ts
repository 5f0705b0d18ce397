import { phrase } from '../language/phrase';
import { mustBeAllowed, ofClub, type Actor, type Subject } from '../permissions';
import { banned, Refusal } from '../refusal';
import type { Club } from './club';
import type { LinkRole } from './club-input';
import { isAtLeast, isMember, type ClubRole, type Membership } from './membership';

/** Someone's role before and after. Null is no role at all. */
export interface RoleChange {
  userId: string;
  from: ClubRole | null;
  to: ClubRole | null;
}

/** The role that joining gives. A link never lowers one. */
export function roleOnJoining(
  current: ClubRole | null,
  { joining }: Pick<Club, 'joining'>,
  offered: LinkRole | null,
): ClubRole {
  if (current === 'banned') throw banned();
  if (current && isAtLeast(current, offered ?? 'member')) return current;
  return offered ?? (joining === 'open' ? 'member' : 'applicant');
}

function mustAllowOwnChange(actor: Actor, club: Subject, { from, to }: RoleChange): void {
  if (from === to) return;
  if (from === 'owner') throw new Refusal('last-owner', phrase('refusals.club.lastOwner'));
  if (from === 'banned') throw banned();
  const stepsDown = (to === 'member' || to === 'door') && isAtLeast(from, to);
  if (to !== null && !stepsDown) mustBeAllowed(actor, 'give-roles', club);
}

/** Throws a Refusal unless the actor may make this change. */
export function mustAllowChange(actor: Actor, clubId: string, change: RoleChange): void {
  const club = ofClub(clubId);
  const { userId, from, to } = change;
  if (userId === actor.uid) {
    mustAllowOwnChange(actor, club, change);
    return;
  }

  mustBeAllowed(actor, 'manage-members', club);
  if (from === to) return;
  if (isAtLeast(from, 'door') || isAtLeast(to, 'door')) mustBeAllowed(actor, 'give-roles', club);
  // Nobody is put into a club who has not asked.
  const willing = isMember(from) || (from === 'applicant' && to !== 'owner');
  if (isMember(to) && !willing)
    throw new Refusal('not-a-member', phrase('refusals.club.notMember'));
}

/** A membership in a new role; a first one, if `before` is null. */
export function withRole(
  before: Membership | null,
  person: Pick<Membership, 'clubId' | 'userId' | 'userName' | 'userPhoto'>,
  role: ClubRole,
  now: Date,
): Membership {
  const stays = before !== null && isMember(before.role) && isMember(role);
  // Handing over does not end the former owner's service as an organiser.
  const serves = stays && isAtLeast(before.role, 'organiser') && isAtLeast(role, 'organiser');
  return {
    ...person,
    role,
    news: before?.news ?? true,
    joinedAt: stays ? before.joinedAt : now,
    roleSince: serves ? before.roleSince : now,
  };
}
