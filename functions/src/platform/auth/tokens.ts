import { randomBytes } from 'node:crypto';
import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { badLink } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY } from '../../domain/time/instant';

/** `tokens/{token}`: what a secret address lets its holder do, with no sign-in. */
const grantSchema = z.object({
  purpose: z.enum(['calendar', 'club-calendars', 'unsubscribe', 'answer']),
  uid: z.string(),
  /** For an answer, the group that it is about. */
  groupId: z.string().default(''),
});

type Grant = z.output<typeof grantSchema>;

const ownTokensSchema = z
  .object({ calendar: z.string(), 'club-calendars': z.string(), unsubscribe: z.string() })
  .partial();

export function newToken(): string {
  return randomBytes(20).toString('hex');
}

/** A member's one token for a purpose, made on first use. A reset makes the former one void. */
export async function lastingToken(
  db: Firestore,
  uid: string,
  purpose: keyof z.output<typeof ownTokensSchema>,
  { reset = false } = {},
): Promise<string> {
  const own = db.doc(DOCUMENTS.ownTokens(uid));
  const current = (stored: unknown) => ownTokensSchema.parse(stored ?? {})[purpose];
  const known = reset ? undefined : current((await own.get()).data());
  if (known) return known;

  return db.runTransaction(async (transaction) => {
    const former = current((await transaction.get(own)).data());
    if (former && !reset) return former;
    if (former) transaction.delete(db.doc(DOCUMENTS.token(former)));
    const token = newToken();
    transaction.set(db.doc(DOCUMENTS.token(token)), { purpose, uid });
    transaction.set(own, { [purpose]: token }, { merge: true });
    return token;
  });
}

/** A token that answers "Still coming?" for one booking. Firestore deletes it after the meeting. */
export async function answerToken(
  db: Firestore,
  uid: string,
  { id, startsAt }: { id: string; startsAt: Date },
): Promise<string> {
  const token = newToken();
  const grant = { purpose: 'answer', uid, groupId: id, expiresAt: addTime(startsAt, DAY) };
  await db.doc(DOCUMENTS.token(token)).set(grant);
  return token;
}

async function readGrant(db: Firestore, token: string): Promise<Grant | null> {
  const stored = /^[\da-f]{40}$/.test(token) ? await db.doc(DOCUMENTS.token(token)).get() : null;
  return stored?.exists ? grantSchema.parse(stored.data()) : null;
}

export async function isValidToken(db: Firestore, token: string): Promise<boolean> {
  return (await readGrant(db, token)) !== null;
}

export async function redeem(
  db: Firestore,
  token: string,
  purpose: Grant['purpose'],
): Promise<Grant> {
  const grant = await readGrant(db, token);
  if (grant?.purpose === purpose) return grant;
  throw badLink();
}
