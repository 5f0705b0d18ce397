import { FieldValue } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { DOCUMENTS } from '../../domain/storage/documents';
import { DAY, HOUR } from '../../domain/time/instant';
import { TooMany } from '../../domain/refusal';
import type { Services } from '../services';

/** Well above honest use. Each is counted in Firestore, so it holds across instances. */
const ALLOWANCES = {
  groups: { most: 50, period: DAY, of: 'new groups a day' },
  announcements: { most: 30, period: DAY, of: 'announcements a day' },
  messages: { most: 20, period: DAY, of: 'messages a day' },
  reports: { most: 20, period: DAY, of: 'reports a day' },
  profileChanges: { most: 50, period: DAY, of: 'changes of name or photo a day' },
  exports: { most: 10, period: DAY, of: 'downloads of your data a day' },
  /** These are shared by everyone who is not signed in, because a client's address can be forged. */
  visitorMessages: { most: 60, period: HOUR, of: 'messages an hour from people not signed in' },
  visitorReports: { most: 60, period: HOUR, of: 'reports an hour from people not signed in' },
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
  const { most, period, of } = ALLOWANCES[name];
  // One document for each period, so that counting is an increment and needs no lock.
  const until = new Date((Math.floor(now().getTime() / period) + 1) * period);
  const id = `${name}-${until.getTime()}`;
  const counter = db.doc(uid ? DOCUMENTS.allowance(uid, id) : DOCUMENTS.sharedAllowance(id));
  const add = (count: number) =>
    counter.set({ count: FieldValue.increment(count), expiresAt: until }, { merge: true });

  await add(1);
  try {
    const { count } = spentSchema.parse((await counter.get()).data());
    if (count > most) throw new TooMany(`The limit is ${most} ${of}.`, until, now());
    return await work();
  } catch (error) {
    await add(-1);
    throw error;
  }
}
