import { timingSafeEqual } from 'node:crypto';
import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { heldUntil } from '../../domain/bookings/mail-hold';
import { guestsAllowed } from '../../domain/groups/group';
import {
  CLOSED,
  isOpen,
  mailLinkSchema,
  type MailLink,
  type OpenLink,
} from '../../domain/mail-links/mail-link';
import type { LinkBooking } from '../../domain/mail-links/mail-link-text';
import { can } from '../../domain/permissions';
import { badLink } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { readGroups } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { readMailHolds } from '../group-writer/read-state';
import { currentAnswers } from '../../domain/bookings/answers';
import { inTransaction } from '../../platform/firestore/in-transaction';

export async function findLink(
  db: Firestore,
  reader: Firestore | Transaction,
  id: string,
): Promise<MailLink | null> {
  const [stored] = await reader.getAll(db.doc(DOCUMENTS.mailLink(id)));
  return stored?.exists ? mailLinkSchema.parse({ ...stored.data(), id }) : null;
}

/** Whoever asked for a link can work out its id, so the secret is what only the mail has. */
export function tokenOf({ id, secret }: MailLink): string {
  return id + secret;
}

/** Throws a Refusal if there is no such link. */
export async function readLink(db: Firestore, token: string): Promise<MailLink> {
  const id = /^([\da-f]{20})[\da-f]{40}$/.exec(token)?.[1];
  const link = id ? await findLink(db, db, id) : null;
  if (link && timingSafeEqual(Buffer.from(tokenOf(link)), Buffer.from(token))) return link;
  throw badLink();
}

/** Throws a Refusal unless the link still works. */
export async function readOpenLink({ db, now }: Services, token: string): Promise<OpenLink> {
  const link = await readLink(db, token);
  if (isOpen(link, now())) return link;
  throw badLink();
}

/** Null unless the link books a group that anyone may see. */
export async function readLinkBooking(
  { db, now }: Services,
  { request, person }: MailLink,
): Promise<LinkBooking | null> {
  if (request.purpose !== 'book') return null;
  const [group] = await readGroups(db, [request.groupId]);
  if (!group || !can(null, 'see', group)) return null;
  const guests = Math.min(request.guests, guestsAllowed(group));
  const answers = currentAnswers(group.questions, person?.answers ?? []);
  if (!person) return { group, guests, answers, heldUntil: null };
  const party = { addressHash: person.addressHash, places: 1 + guests };
  const holds = await readMailHolds(db, db, group);
  return { group, guests, answers, heldUntil: heldUntil(holds, group, party, now()) };
}

/** Erases the address of a link whose time is up. Late or twice, it does no harm. */
export async function lapseLink({ db, now }: Services, id: string): Promise<void> {
  await inTransaction(db, async (transaction) => {
    const link = await findLink(db, transaction, id);
    if (link && !isOpen(link, now())) transaction.update(db.doc(DOCUMENTS.mailLink(id)), CLOSED);
  });
}
