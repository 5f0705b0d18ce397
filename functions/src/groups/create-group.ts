import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { DOCUMENTS } from '../domain/documents';
import type { GroupDetails } from '../domain/group-input';
import { after, DAY } from '../domain/instant';
import type { Member } from '../domain/member';
import { newGroup } from '../domain/new-group';
import { Refusal } from '../domain/refusal';
import { EMPTY_LINE } from '../domain/waiting-line';
import { writeState } from '../places/write-state';
import type { Services } from '../services';
import { newId } from '../store/new-id';

/** `users/{uid}/requests/{hash of the key}`. Firestore deletes it after its `expiresAt`. */
const requestSchema = z.object({ groupId: z.string(), detailsHash: z.string() });

const hash = (text: string) => createHash('sha256').update(text).digest('hex');

/** Stores a new group and returns its id; or the id that the same key got before. */
export async function createGroup(
  { db, now }: Services,
  owner: Member,
  details: GroupDetails,
  idempotencyKey: string | undefined,
): Promise<string> {
  const groupId = newId(db);
  const detailsHash = hash(JSON.stringify(details));
  const request = idempotencyKey && db.doc(DOCUMENTS.request(owner.uid, hash(idempotencyKey)));

  return db.runTransaction(async (transaction) => {
    if (request) {
      const stored = await transaction.get(request);
      if (stored.exists) {
        const first = requestSchema.parse(stored.data());
        if (first.detailsHash === detailsHash) return first.groupId;
        throw new Refusal('key-reused', 'This Idempotency-Key was used for a different group.');
      }
      transaction.set(request, { groupId, detailsHash, expiresAt: after(now(), DAY) });
    }
    const made = newGroup(groupId, details, owner, now());
    writeState(db, transaction, null, { ...made, line: EMPTY_LINE, bookings: new Map() });
    return groupId;
  });
}
