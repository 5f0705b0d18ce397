import { FieldValue, type Firestore } from 'firebase-admin/firestore';
import { LIMITS } from '../../domain/limits';
import {
  mailboxOf,
  mailboxSchema,
  mustAllowAnother,
  type Mailbox,
  type MailboxList,
} from '../../domain/mail-links/mailbox';
import { badLink } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY } from '../../domain/time/instant';
import { newToken } from '../../platform/auth/tokens';
import { hashAddress } from '../../platform/mail/address-hash';
import type { Services } from '../../platform/services';

/** How long a mailbox remembers, and so how long the way to stop in a mail works. */
const KEPT_MS = LIMITS.linksStoppedDays * DAY;

async function readMailbox(db: Firestore, hash: string): Promise<Mailbox> {
  return mailboxSchema.parse((await db.doc(DOCUMENTS.mailbox(hash)).get()).data() ?? {});
}

/**
 * Does `work` as one of the few for an address, and throws a Refusal if none is left. It takes its
 * turn in the list first, so that a burst needs no lock, and gives it back if it fails.
 */
export async function withinLimits<Result>(
  { db, now }: Services,
  email: string,
  list: MailboxList,
  work: (stopToken: string) => Promise<Result>,
): Promise<Result> {
  const hash = hashAddress(mailboxOf(email));
  const stored = db.doc(DOCUMENTS.mailbox(hash));
  const own = { id: newToken(), at: now() };
  const forget = (entries: object[]) => stored.update(list, FieldValue.arrayRemove(...entries));
  const expiresAt = addTime(own.at, KEPT_MS);
  await stored.set({ [list]: FieldValue.arrayUnion(own), expiresAt }, { merge: true });

  try {
    const entries = (await readMailbox(db, hash))[list];
    const turn = entries.findIndex(({ id }) => id === own.id);
    mustAllowAnother(list, entries.slice(0, turn), own.at);
    const stale = entries.filter(({ at }) => addTime(at, KEPT_MS) < own.at);
    if (stale.length > 0) await forget(stale);
    return await work(`${hash}-${own.id}`);
  } catch (error) {
    await forget([own]);
    throw error;
  }
}

export async function wantsNoLinks({ db, now }: Services, email: string): Promise<boolean> {
  const { stoppedUntil } = await readMailbox(db, hashAddress(mailboxOf(email)));
  return stoppedUntil !== null && stoppedUntil > now();
}

/** Resolves to whether links were not stopped already. */
export async function stopLinks({ db, now }: Services, stopToken: string): Promise<boolean> {
  const [, hash, mailId] = /^([\da-f]{32})-([\da-f]{40})$/.exec(stopToken) ?? [];
  const mailbox = hash ? await readMailbox(db, hash) : null;
  if (!hash || !mailbox?.mailed.some(({ id }) => id === mailId)) throw badLink();
  const stoppedUntil = addTime(now(), KEPT_MS);
  await db.doc(DOCUMENTS.mailbox(hash)).update({ stoppedUntil, expiresAt: stoppedUntil });
  return mailbox.stoppedUntil === null || mailbox.stoppedUntil <= now();
}
