import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { phrase } from '../../domain/language/phrase';
import { siteSettingsSchema, type Publishers } from '../../domain/moderation/publishing';
import { siteStandingSchema, type SiteStanding } from '../../domain/people/site-standing';
import { Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Caller } from './authenticate';

type Reader = Firestore | Transaction;

export type Publisher = Pick<Caller, 'uid' | 'verified'>;

/** Not a claim in the token, which would outlast the role by up to an hour. */
export async function readStanding(
  db: Firestore,
  reader: Reader,
  uid: string,
): Promise<SiteStanding> {
  const [stored] = await reader.getAll(db.doc(DOCUMENTS.user(uid)));
  return siteStandingSchema.parse(stored?.data() ?? {});
}

export async function mustBeOperator(db: Firestore, caller: Caller | null): Promise<void> {
  if (caller && (await readStanding(db, db, caller.uid)).operator) return;
  throw new Refusal('not-yours', phrase('refusals.operator.only'));
}

export async function readPublishers(db: Firestore, reader: Reader): Promise<Publishers> {
  const [stored] = await reader.getAll(db.doc(DOCUMENTS.settings()));
  return siteSettingsSchema.parse(stored?.data() ?? {}).publishers;
}

/** Whether what someone publishes now awaits approval. Throws a Refusal if they may not publish. */
export async function mustAwaitApproval(
  db: Firestore,
  reader: Reader,
  { uid, verified }: Publisher,
  what: 'group' | 'club',
): Promise<boolean> {
  const publishers = await readPublishers(db, db);
  if (publishers === 'verified' && !verified) {
    throw new Refusal('unverified', phrase(`refusals.verifyToPublish.${what}`));
  }
  if (publishers !== 'approved') return false;
  const { approved, operator } = await readStanding(db, reader, uid);
  return !approved && !operator;
}
