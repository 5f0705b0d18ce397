import type { Firestore } from 'firebase-admin/firestore';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import {
  FORMAT_VERSION,
  storedFormatSchema,
  type StoredFormat,
} from '../../domain/storage/stored-format';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { enqueue } from '../../platform/jobs/enqueue';
import { WHOLE_MIGRATION } from './migrate';

/** Marks the database with this format, and starts the migration if it holds anything older. */
function upgrade(db: Firestore, now: Date): Promise<void> {
  const format = db.doc(DOCUMENTS.format());
  return inTransaction(db, async (transaction) => {
    const stored = await transaction.get(format);
    if (stored.exists && storedFormatSchema.parse(stored.data()).version >= FORMAT_VERSION) return;
    const firsts = await Promise.all(
      [QUERIES.everyGroup, QUERIES.everyClub, QUERIES.everyReport].map((all) =>
        buildQuery(db, all, {}).select().limit(1).get(),
      ),
    );
    const migrating = firsts.some(({ empty }) => !empty);
    transaction.set(format, { version: FORMAT_VERSION, migrating } satisfies StoredFormat);
    const job = { id: `migrate_${FORMAT_VERSION}`, task: WHOLE_MIGRATION };
    if (migrating) enqueue(db, transaction, job, now);
  });
}

/** Brings a database up to this format, and refuses to work on one that a later release wrote. */
export async function checkFormat(db: Firestore, now = new Date()): Promise<void> {
  const stored = await db.doc(DOCUMENTS.format()).get();
  const version = stored.exists ? storedFormatSchema.parse(stored.data()).version : 0;
  if (version < FORMAT_VERSION) await upgrade(db, now);
  if (version <= FORMAT_VERSION) return;
  throw new Error(
    `The database has format ${version}, and this release knows ${FORMAT_VERSION}. Deploy a later one.`,
  );
}
