import { FieldValue } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { DOCUMENTS } from '../domain/documents';
import { after, DAY, HOUR, instant } from '../domain/instant';
import { TooMany } from '../domain/refusal';
import type { Services } from '../services';

/** Well above honest use. Each is counted in Firestore, so it holds across instances. */
const ALLOWANCES = {
  groups: { most: 50, period: DAY, of: 'new groups a day' },
  announcements: { most: 30, period: DAY, of: 'announcements a day' },
  messages: { most: 20, period: DAY, of: 'messages and reports a day' },
  exports: { most: 10, period: DAY, of: 'downloads of your data a day' },
  /** Shared by everyone who is not signed in, because a client's address can be forged. */
  visitorMessages: { most: 60, period: HOUR, of: 'messages an hour from people not signed in' },
} as const;

const spentSchema = z.object({ count: z.number(), until: instant });

/**
 * Does `work` on the allowance of a member, or of visitors together, and throws a Refusal if none
 * is left. Only work that succeeds is counted, so requests that arrive together may overshoot.
 */
export async function withAllowance<Result>(
  { db, now }: Services,
  name: keyof typeof ALLOWANCES,
  uid: string | null,
  work: () => Promise<Result>,
): Promise<Result> {
  const { most, period, of } = ALLOWANCES[name];
  const counter = db.doc(uid ? DOCUMENTS.allowance(uid, name) : DOCUMENTS.sharedAllowance(name));
  const stored = await counter.get();
  const last = stored.exists ? spentSchema.parse(stored.data()) : null;
  const current = last && last.until > now() ? last : null;
  if (current && current.count >= most) {
    throw new TooMany(`The limit is ${most} ${of}.`, current.until, now());
  }

  const result = await work();
  const count = FieldValue.increment(1);
  await counter.set(current ? { count } : { count: 1, until: after(now(), period) }, {
    merge: true,
  });
  return result;
}
