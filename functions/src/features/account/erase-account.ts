import * as z from 'zod/mini';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { addTime, HOUR } from '../../domain/time/instant';
import type { Caller } from '../../platform/auth/authenticate';
import { buildQuery } from '../../platform/firestore/build-query';
import { errorCode } from '../../platform/firestore/errors';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { deleteSome, type Eraser } from '../../platform/personal-data';
import type { Services } from '../../platform/services';

export const eraseAccountTask = z.object({
  kind: z.literal('erase-account'),
  uid: z.string(),
  /** Of their address, if it was verified. The account will not be there to ask. */
  addressHash: z.optional(z.string()),
  again: z.boolean(),
});

type EraseAccountTask = z.infer<typeof eraseAccountTask>;

/** Longer than a sign-in that is already out can go on writing its preferences. */
const SECOND_PASS_MS = 2 * HOUR;

async function closeAccount({ auth }: Services, uid: string): Promise<void> {
  await auth.deleteUser(uid).catch((error: unknown) => {
    if (errorCode(error) !== 'auth/user-not-found') throw error;
  });
}

/** Removes all that is stored of a member: each feature's part, then whatever lies under `users/{uid}`. */
export function eraseAccount(erasers: readonly Eraser[]): JobStep<EraseAccountTask> {
  return async (task, writes, services) => {
    const { db, now } = services;
    const { uid, addressHash } = task;
    await closeAccount(services, uid);
    for (const erase of erasers) if (await erase(uid, writes, services, addressHash)) return task;

    const user = db.doc(DOCUMENTS.user(uid));
    const tokens = buildQuery(db, QUERIES.myTokens, { uid });
    if (await deleteSome(writes, tokens, ...(await user.listCollections()))) return task;
    writes.delete(user);

    // A notice that was already on its way may land after this.
    const again = { id: `erase-again_${uid}`, task: { kind: task.kind, uid, again: true } };
    if (!task.again) enqueue(db, writes, again, now(), addTime(now(), SECOND_PASS_MS));
    return null;
  };
}

/** The job goes first: with it stored, the account is erased whatever fails next. */
export async function deleteAccount(
  services: Services,
  { uid, addressHash }: Pick<Caller, 'uid' | 'addressHash'>,
): Promise<void> {
  const { db, now } = services;
  const writes = db.batch();
  const task: EraseAccountTask = {
    kind: 'erase-account',
    uid,
    again: false,
    ...(addressHash && { addressHash }),
  };
  enqueue(db, writes, { id: `erase_${uid}`, task }, now());
  await writes.commit();
  await closeAccount(services, uid);
}
