import type { ClubRole } from '../../domain/clubs/membership';
import { roleOnJoining, withRole } from '../../domain/clubs/role-changes';
import { CLOSED } from '../../domain/mail-links/mail-link';
import type { Member } from '../../domain/people/member';
import { badLink } from '../../domain/refusal';
import { newId } from '../../platform/firestore/new-id';
import { findMembership } from '../../platform/firestore/read-clubs';
import { enqueue } from '../../platform/jobs/enqueue';
import type { Services } from '../../platform/services';
import type { ActivityTask } from '../club-news/activity';
import { readLinks, writeLinks } from './invitation-links';
import { findOpenInvitation } from './open-invitations';
import { inClub, saveMemberships } from './save-memberships';

/**
 * Joins a club or applies to it, and returns the role before and after. `invitation` is the token
 * of one of the club's links. Someone who was invited by mail needs none.
 */
export function join(
  services: Services,
  clubId: string,
  person: Member,
  { invitation, invitedByMail }: { invitation?: string | undefined; invitedByMail?: true },
): Promise<{ from: ClubRole | null; to: ClubRole }> {
  const { db, now } = services;
  const { uid } = person;
  return inClub(db, clubId, async (transaction, club) => {
    const before = await findMembership(db, transaction, clubId, uid);
    const from = before?.role ?? null;
    const links = invitation ? await readLinks(services, transaction, clubId) : [];
    const link = links.find(({ token }) => token === invitation);
    const to = roleOnJoining(from, club, invitedByMail ? 'member' : (link?.role ?? null));
    if (invitation && !link) {
      // A link that works once is gone when its reply was lost and it is sent again.
      if (from && before?.usedLink === invitation) return { from, to: from };
      throw badLink();
    }
    if (to === from) return { from, to };

    // An applicant keeps theirs, as a way past the wait.
    const mailed =
      to === 'applicant' ? null : await findOpenInvitation(services, transaction, clubId, uid);
    if (invitedByMail && !mailed) throw badLink();

    const who = { clubId, userId: uid, userName: person.name, userPhoto: person.photo };
    const after = {
      ...withRole(before, who, to, now()),
      ...(link?.expiresAt && { usedLink: link.token }),
    };
    await saveMemberships(db, transaction, clubId, [{ before, after }]);
    if (mailed) transaction.update(mailed, { ...CLOSED, used: invitedByMail === true });
    if (link?.expiresAt)
      writeLinks(
        db,
        transaction,
        clubId,
        links.filter((one) => one !== link),
      );
    if (to === 'applicant') {
      const task: ActivityTask = {
        kind: 'activity',
        clubId,
        group: null,
        deeds: [{ uid, deed: 'applied' }],
      };
      enqueue(db, transaction, { id: `activity_${newId(db)}`, task }, now());
    }
    return { from, to };
  });
}
