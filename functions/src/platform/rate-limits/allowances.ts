import { FieldValue, type Firestore, type Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import { TooMany } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { DAY, endOfPeriod, HOUR } from '../../domain/time/instant';
import type { Services } from '../services';

/** Well above honest use. Each is counted in Firestore, so it holds across instances. */
const ALLOWANCES = {
  groups: { most: 50, period: DAY },
  imports: { most: 10, period: DAY },
  announcements: { most: 30, period: DAY },
  clubs: { most: 10, period: DAY },
  clubAnnouncements: { most: 10, period: DAY },
  roleChanges: { most: 500, period: DAY },
  joins: { most: 50, period: DAY },
  messages: { most: 20, period: DAY },
  groupMessages: { most: 100, period: DAY },
  pictures: { most: 30, period: DAY },
  reports: { most: 20, period: DAY },
  profileChanges: { most: 50, period: DAY },
  testMails: { most: 30, period: DAY },
  exports: { most: 10, period: DAY },
  /** These are shared by everyone who is not signed in, because a client's address can be forged. */
  visitorMessages: { most: 60, period: HOUR },
  visitorLinks: { most: 2_000, period: HOUR },
  visitorReports: { most: 60, period: HOUR },
} as const;

const spentSchema = z.object({ count: z.number() });

/**
 * Does `work` on the allowance of a member, or of visitors together, and throws a Refusal if none
 * is left. The use is counted first, so that a burst cannot slip past, and given back if it fails.
 */
export async function withAllowance<Result>(
  { db, now }: Services,
  name: keyof typeof ALLOWANCES,
  uid: string | null,
  work: () => Promise<Result>,
): Promise<Result> {
  const { most, period } = ALLOWANCES[name];
  // One document for each period, so that counting is an increment and needs no lock.
  const until = endOfPeriod(period, now());
  const id = `${name}-${until.getTime()}`;
  const counter = db.doc(uid ? DOCUMENTS.allowance(uid, id) : DOCUMENTS.sharedAllowance(id));
  const add = (count: number) =>
    counter.set({ count: FieldValue.increment(count), expiresAt: until }, { merge: true });

  await add(1);
  try {
    const { count } = spentSchema.parse((await counter.get()).data());
    if (count > most) throw new TooMany(phrase(`refusals.limits.${name}`, { most }), until, now());
    return await work();
  } catch (error) {
    await add(-1);
    throw error;
  }
}

export interface InvitationAllowance {
  left: number;
  until: Date;
  spend: (transaction: Transaction, count: number) => void;
}

/** What an organiser and their club both have left today. A whole list is counted with its commit. */
export async function readInvitationAllowance(
  { db, now }: Services,
  reader: Firestore | Transaction,
  uid: string,
  clubId: string,
): Promise<InvitationAllowance> {
  const until = endOfPeriod(DAY, now());
  const id = `invitations-${until.getTime()}`;
  const paths = [DOCUMENTS.allowance(uid, id), DOCUMENTS.sharedAllowance(`${id}-${clubId}`)];
  const counters = await reader.getAll(...paths.map((path) => db.doc(path)));
  const spent = counters.map((one) => (one.exists ? spentSchema.parse(one.data()).count : 0));
  return {
    left: Math.max(0, LIMITS.invitationsADay - Math.max(...spent)),
    until,
    spend(transaction, count) {
      const added = { count: FieldValue.increment(count), expiresAt: until };
      for (const { ref } of counters) transaction.set(ref, added, { merge: true });
    },
  };
}
