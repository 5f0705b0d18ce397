import { createHash, randomUUID } from 'node:crypto';
import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { idempotencyHeader } from '../../contracts/parameters';
import { phrase } from '../../domain/language/phrase';
import type { Member } from '../../domain/people/member';
import { Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY } from '../../domain/time/instant';
import { inTransaction } from '../firestore/in-transaction';
import type { Services } from '../services';

type Headers = z.output<typeof idempotencyHeader>;

/** `users/{uid}/requests/{hash of the key}`. Firestore deletes it after its `expiresAt`. */
const requestSchema = z.object({ ids: z.array(z.string()), inputHash: z.string() });

const hash = (text: string) => createHash('sha256').update(text).digest('hex');

/** An id for what a request makes: the same on a retry with the same key and input, else random. */
export function idFor(headers: Headers, input: unknown): string {
  return hash(JSON.stringify([headers['idempotency-key'] || randomUUID(), input])).slice(0, 20);
}

/**
 * Runs `write` in a transaction and returns the ids that it made; or, without running it, those
 * that the same key got before.
 */
export async function writeOnce(
  { db, now }: Services,
  { uid }: Member,
  headers: Headers,
  input: unknown,
  write: (transaction: Transaction) => Promise<string[]>,
): Promise<string[]> {
  // Without a key one is made up, because the SDK may retry a transaction that did commit.
  const request = db.doc(DOCUMENTS.request(uid, hash(headers['idempotency-key'] || randomUUID())));
  const inputHash = hash(JSON.stringify(input));

  return inTransaction(db, async (transaction) => {
    const stored = await transaction.get(request);
    if (stored.exists) {
      const first = requestSchema.parse(stored.data());
      if (first.inputHash === inputHash) return first.ids;
      throw new Refusal('key-reused', phrase('refusals.keyReused'));
    }
    const ids = await write(transaction);
    transaction.set(request, { ids, inputHash, expiresAt: addTime(now(), DAY) });
    return ids;
  });
}
