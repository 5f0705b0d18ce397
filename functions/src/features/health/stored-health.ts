import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { DOCUMENTS } from '../../domain/storage/documents';
import { instant } from '../../domain/time/instant';
import type { Services } from '../../platform/services';

/** `meta/health`. */
const healthSchema = z.object({
  sweptAt: z._default(z.nullable(instant), null),
  /** The latest test mail. */
  test: z._default(
    z.nullable(
      z.object({
        state: z.enum(['sending', 'sent', 'failed']),
        at: instant,
        error: z.nullable(z.string()),
      }),
    ),
    null,
  ),
});

export type StoredHealth = z.infer<typeof healthSchema>;

export async function readStoredHealth(db: Firestore): Promise<StoredHealth> {
  return healthSchema.parse((await db.doc(DOCUMENTS.health()).get()).data() ?? {});
}

export async function noteSweep({ db, realNow }: Services): Promise<void> {
  await db.doc(DOCUMENTS.health()).set({ sweptAt: realNow() }, { merge: true });
}
