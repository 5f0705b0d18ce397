import { createHash } from 'node:crypto';
import type { DocumentReference, Firestore, Query, Transaction } from 'firebase-admin/firestore';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { findAccount } from '../../platform/auth/find-account';
import { buildQuery } from '../../platform/firestore/build-query';
import type { Services } from '../../platform/services';

/** A closed link has no time to lapse, so any time finds all that still hold an address. */
const ANY_TIME = new Date(0);

/** One for each club and address, so that a list or an account finds its own invitations. */
export function invitationIdFor(clubId: string, email: string): string {
  return createHash('sha256').update(`invitation ${clubId} ${email}`).digest('hex').slice(0, 20);
}

/** A club's invitations that still hold an address, without their fields. */
export function openInvitationsOf(db: Firestore, clubId: string): Query {
  const open = { 'request.purpose': 'invitation', 'request.clubId': clubId, lapseAt: ANY_TIME };
  return buildQuery(db, QUERIES.openInvitations, open).select();
}

/** In one read. An unverified address counts too, since its invitation would open that account. */
export async function findOpenInvitation(
  { auth, db }: Services,
  transaction: Transaction,
  clubId: string,
  uid: string,
): Promise<DocumentReference | null> {
  const email = (await findAccount(auth, uid))?.email?.toLowerCase();
  if (!email) return null;
  const stored = await transaction.get(db.doc(DOCUMENTS.mailLink(invitationIdFor(clubId, email))));
  return stored.get('person') ? stored.ref : null;
}
