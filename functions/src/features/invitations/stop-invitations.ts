import { timingSafeEqual } from 'node:crypto';
import { FieldValue, type Firestore } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { CLOSED, isInvitation, type Invitation } from '../../domain/mail-links/mail-link';
import { badLink } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Services } from '../../platform/services';
import { findLink } from '../mail-links/stored-links';

/** `invitationStops/{hash of the mailbox}`: who may never invite it again. It is kept for good. */
const stopsSchema = z.object({
  allClubs: z._default(z.boolean(), false),
  clubIds: z._default(z.array(z.string()), []),
});

/** Not the token that joins: mail services call and log this one by themselves. */
export function stopTokenOf({ id, invited }: Invitation): string {
  return id + invited.stopKey;
}

export async function readStops(
  db: Firestore,
  mailboxHash: string,
): Promise<z.infer<typeof stopsSchema>> {
  const stored = await db.doc(DOCUMENTS.invitationStops(mailboxHash)).get();
  return stopsSchema.parse(stored.data() ?? {});
}

/** Ends an invitation, open or not, and keeps further ones from its mailbox. */
export async function stopInvitations(
  { db }: Services,
  token: string,
  from: 'this-club' | 'all-clubs',
): Promise<void> {
  const id = /^([\da-f]{20})[\da-f]{40}$/.exec(token)?.[1];
  const link = id ? await findLink(db, db, id) : null;
  if (!isInvitation(link) || !timingSafeEqual(Buffer.from(stopTokenOf(link)), Buffer.from(token))) {
    throw badLink();
  }
  const stop =
    from === 'all-clubs'
      ? { allClubs: true }
      : { clubIds: FieldValue.arrayUnion(link.request.clubId) };
  await db
    .batch()
    .set(db.doc(DOCUMENTS.invitationStops(link.invited.mailboxHash)), stop, { merge: true })
    .update(db.doc(DOCUMENTS.mailLink(link.id)), CLOSED)
    .commit();
}
