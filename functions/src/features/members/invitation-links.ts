import type { Firestore, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { LINK_ROLES, type LinkRole } from '../../domain/clubs/club-input';
import { LIMITS } from '../../domain/limits';
import type { Member } from '../../domain/people/member';
import { DOCUMENTS } from '../../domain/storage/documents';
import { listEntry } from '../../domain/storage/list-entry';
import { addTime, DAY, instant } from '../../domain/time/instant';
import { allowedClub } from '../../platform/auth/authorise';
import { newToken } from '../../platform/auth/tokens';
import { inTransaction } from '../../platform/firestore/in-transaction';
import type { Services } from '../../platform/services';

/** `clubs/{id}/private/invitations`. A link with an end works once; the members' has none. */
const linksSchema = z.object({
  links: z._default(
    z.array(
      listEntry({ token: z.string(), role: z.enum(LINK_ROLES), expiresAt: z.nullable(instant) }),
    ),
    [],
  ),
});

export type InvitationLink = z.infer<typeof linksSchema>['links'][number];

/** Those that still work, oldest first. */
export async function readLinks(
  { db, now }: Services,
  reader: Firestore | Transaction,
  clubId: string,
): Promise<InvitationLink[]> {
  const [stored] = await reader.getAll(db.doc(DOCUMENTS.invitationLinks(clubId)));
  const { links } = linksSchema.parse(stored?.data() ?? {});
  return links.filter(({ expiresAt }) => expiresAt === null || expiresAt > now());
}

/** The role that an invitation offers; null if it no longer works. */
export async function offeredRole(
  services: Services,
  clubId: string,
  invitation: string,
): Promise<LinkRole | null> {
  const links = invitation ? await readLinks(services, services.db, clubId) : [];
  return links.find(({ token }) => token === invitation)?.role ?? null;
}

export function writeLinks(
  db: Firestore,
  transaction: Transaction,
  clubId: string,
  links: InvitationLink[],
): void {
  transaction.set(db.doc(DOCUMENTS.invitationLinks(clubId)), { links }, { merge: true });
}

/** The members' link, or a new one that gives a role. */
export function makeLink(
  services: Services,
  clubId: string,
  by: Member,
  { role, reset }: { role: LinkRole; reset: boolean },
): Promise<InvitationLink> {
  const { db, now } = services;
  const lasting = role === 'member';
  return inTransaction(db, async (transaction) => {
    await allowedClub(db, transaction, clubId, by, lasting ? 'manage-members' : 'give-roles');
    const kept = (await readLinks(services, transaction, clubId)).filter(
      (link) => !reset || link.role !== role,
    );
    const forMembers = kept.filter((link) => link.role === 'member');
    if (lasting && forMembers[0]) return forMembers[0];

    const expiresAt = lasting ? null : addTime(now(), LIMITS.roleLinkDays * DAY);
    const link = { token: newToken(), role, expiresAt };
    const others = [...kept.filter((one) => one.role !== 'member'), link].slice(-LIMITS.roleLinks);
    writeLinks(db, transaction, clubId, [...forMembers, ...others]);
    return link;
  });
}

/** Voids the links that give a role, and resolves to how many there were. */
export function voidRoleLinks(services: Services, clubId: string, by: Member): Promise<number> {
  const { db } = services;
  return inTransaction(db, async (transaction) => {
    await allowedClub(db, transaction, clubId, by, 'give-roles');
    const links = await readLinks(services, transaction, clubId);
    const kept = links.filter(({ role }) => role === 'member');
    writeLinks(db, transaction, clubId, kept);
    return links.length - kept.length;
  });
}
