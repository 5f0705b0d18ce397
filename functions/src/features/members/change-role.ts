import type { Transaction } from 'firebase-admin/firestore';
import { isUserId } from '../../domain/bookings/booking';
import type { Club } from '../../domain/clubs/club';
import type { ClubRole, Membership } from '../../domain/clubs/membership';
import { mustAllowChange, withRole, type RoleChange } from '../../domain/clubs/role-changes';
import { phrase } from '../../domain/language/phrase';
import { CLOSED } from '../../domain/mail-links/mail-link';
import type { Member } from '../../domain/people/member';
import { mustBeAllowed, ofClub } from '../../domain/permissions';
import { Refusal } from '../../domain/refusal';
import { findAccount } from '../../platform/auth/find-account';
import { toProfile } from '../../platform/auth/profile';
import { newId } from '../../platform/firestore/new-id';
import { findMembership } from '../../platform/firestore/read-clubs';
import { enqueue } from '../../platform/jobs/enqueue';
import type { Services } from '../../platform/services';
import { notifyJob } from '../notices/notify';
import { banJob } from './apply-ban';
import { readLinks, writeLinks } from './invitation-links';
import { findOpenInvitation } from './open-invitations';
import { inClub, saveMemberships, writeMembership } from './save-memberships';

/** Only a ban can be the first that a club hears of someone. */
async function newcomer({ auth }: Services, clubId: string, userId: string) {
  const account = isUserId(userId) ? await findAccount(auth, userId) : null;
  if (!account) throw new Refusal('not-found', phrase('refusals.club.noPerson'));
  const { name, photo } = toProfile(account);
  return { clubId, userId, userName: name, userPhoto: photo };
}

function tell(
  { db, now }: Services,
  transaction: Transaction,
  { id, name }: Club,
  { userId, from, to }: RoleChange,
): void {
  const content = { club: { id, name }, clubNews: { kind: 'role', from, to } } as const;
  enqueue(
    db,
    transaction,
    notifyJob(`role_${newId(db)}`, content, { uids: [userId] }, now()),
    now(),
  );
}

/** Makes `heir` the owner, and gives the former one this role. The links that give roles were theirs, and go. */
export async function handOver(
  services: Services,
  transaction: Transaction,
  club: Club,
  owner: Membership,
  heir: Membership,
  role: 'organiser' | null,
): Promise<void> {
  const { db, now } = services;
  const links = await readLinks(services, transaction, club.id);
  await saveMemberships(db, transaction, club.id, [
    { before: owner, after: role && withRole(owner, owner, role, now()) },
    { before: heir, after: withRole(heir, heir, 'owner', now()) },
  ]);
  writeLinks(
    db,
    transaction,
    club.id,
    links.filter((link) => link.role === 'member'),
  );
  tell(services, transaction, club, { userId: heir.userId, from: heir.role, to: 'owner' });
}

/** Gives someone a role in a club, or none. Resolves to whether that was a change. */
export function changeRole(
  services: Services,
  clubId: string,
  by: Member,
  userId: string,
  to: ClubRole | null,
): Promise<boolean> {
  const { db, now } = services;
  return inClub(db, clubId, async (transaction, club) => {
    const own = await findMembership(db, transaction, clubId, by.uid);
    const before = await findMembership(db, transaction, clubId, userId);
    const change = { userId, from: before?.role ?? null, to };
    mustAllowChange({ uid: by.uid, role: own?.role ?? null }, clubId, change);
    if (change.from === to) return false;
    if (to === 'owner' && own && before) {
      await handOver(services, transaction, club, own, before, 'organiser');
      return true;
    }

    const after =
      to && withRole(before, before ?? (await newcomer(services, clubId, userId)), to, now());
    const mailed = await findOpenInvitation(services, transaction, clubId, userId);
    await saveMemberships(db, transaction, clubId, [{ before, after }]);
    // Left open, an earlier invitation would undo this.
    if (mailed) transaction.update(mailed, CLOSED);
    if (to === 'banned') enqueue(db, transaction, banJob(clubId, userId), now());
    // A stranger hears nothing, or a club could mail anyone.
    if (userId !== by.uid && before && before.role !== 'banned')
      tell(services, transaction, club, change);
    return true;
  });
}

/** Switches one's own news of a club. Resolves to whether that was a change. */
export function switchNews(
  { db }: Services,
  clubId: string,
  by: Member,
  news: boolean,
): Promise<boolean> {
  return inClub(db, clubId, async (transaction) => {
    const before = await findMembership(db, transaction, clubId, by.uid);
    mustBeAllowed({ uid: by.uid, role: before?.role ?? null }, 'see-inside', ofClub(clubId));
    writeMembership(db, transaction, { before, after: before && { ...before, news } });
    return before?.news !== news;
  });
}
