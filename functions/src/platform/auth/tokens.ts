import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import {
  bookingId,
  isUserId,
  parseBookingId,
  type BookingKey,
} from '../../domain/bookings/booking';
import { badLink } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY } from '../../domain/time/instant';
import { inTransaction } from '../firestore/in-transaction';

/** `tokens/{token}`: what a secret address lets its holder do, with no sign-in. */
const grantSchema = z.object({
  purpose: z.enum(['calendar', 'club-calendars', 'unsubscribe', 'answer', 'signing']),
  uid: z.string(),
  /** For an answer, the group that it is about. */
  groupId: z.string().default(''),
});

type Grant = z.output<typeof grantSchema>;

const ownTokensSchema = z
  .object({
    calendar: z.string(),
    'club-calendars': z.string(),
    unsubscribe: z.string(),
    /** Never handed out: it signs the links that cancel. */
    signing: z.string(),
  })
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

  return inTransaction(db, async (transaction) => {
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

function sign(key: string, booking: BookingKey): string {
  return createHmac('sha256', key)
    .update(`cancel ${bookingId(booking)}`)
    .digest('hex')
    .slice(0, 32);
}

/**
 * Makes a member's tokens that each cancel their booking in one group. They are signed, not stored,
 * so they outlast any move of the group, and end when the member's key goes with the account.
 */
export async function cancelTokens(
  db: Firestore,
  userId: string,
): Promise<(groupId: string) => string> {
  const key = await lastingToken(db, userId, 'signing');
  return (groupId) => `${sign(key, { groupId, userId })}-${bookingId({ groupId, userId })}`;
}

async function readCancelToken(db: Firestore, token: string): Promise<BookingKey | null> {
  const [, signature = '', id = ''] = /^([\da-f]{32})-(.+)$/.exec(token) ?? [];
  const booking = parseBookingId(id);
  if (!booking || !isUserId(booking.userId)) return null;
  const own = await db.doc(DOCUMENTS.ownTokens(booking.userId)).get();
  const key = ownTokensSchema.parse(own.data() ?? {}).signing;
  if (!key) return null;
  return timingSafeEqual(Buffer.from(signature), Buffer.from(sign(key, booking))) ? booking : null;
}

export async function redeemCancelToken(db: Firestore, token: string): Promise<BookingKey> {
  const booking = await readCancelToken(db, token);
  if (booking) return booking;
  throw badLink();
}

async function readGrant(db: Firestore, token: string): Promise<Grant | null> {
  const stored = /^[\da-f]{40}$/.test(token) ? await db.doc(DOCUMENTS.token(token)).get() : null;
  return stored?.exists ? grantSchema.parse(stored.data()) : null;
}

export async function isValidToken(db: Firestore, token: string): Promise<boolean> {
  return ((await readGrant(db, token)) ?? (await readCancelToken(db, token))) !== null;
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
