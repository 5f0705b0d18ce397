import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { groupBy } from '../../domain/group-by';
import type { ImportedDate } from '../../domain/imports/import-input';
import { DOCUMENTS } from '../../domain/storage/documents';
import { allowedClub } from '../../platform/auth/authorise';
import { mustAwaitApproval, type Publisher } from '../../platform/auth/site-standing';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { noteNewDateIds } from '../club-news/new-dates';
import { addDates } from './add-dates';
import { isRunning, NO_PROGRESS, partSchema, readProgress, type Part } from './stored-import';

export const importTask = z.object({ kind: z.literal('import'), clubId: z.string() });

type ImportTask = z.infer<typeof importTask>;

/** With the longest descriptions, this many fit one document, and their groups one commit. */
const PART = 20;

function toParts(dates: ImportedDate[]): ImportedDate[][] {
  const seriesOf = ({ series, visibility }: ImportedDate) =>
    series ? `${series.key} ${series.every} ${visibility ?? 'public'}` : '';
  return [...groupBy(dates, seriesOf).values()].flatMap((all) =>
    Array.from({ length: Math.ceil(all.length / PART) }, (_, at) =>
      all.slice(at * PART, (at + 1) * PART),
    ),
  );
}

/** Stores dates for a job to add. If an import is running, they join it. */
export async function startImport(
  { db, now }: Services,
  transaction: Transaction,
  clubId: string,
  by: Publisher,
  all: ImportedDate[],
): Promise<void> {
  await allowedClub(db, transaction, clubId, by, 'create-group');
  const latest = await readProgress(db, transaction, clubId);
  const before = isRunning(latest) ? latest : NO_PROGRESS;
  const wanted = all.filter(({ calledOff }) => !calledOff);
  // Here, so that an unverified address is refused at once. Approval is looked up for each part.
  if (wanted.some(({ visibility = 'public' }) => visibility === 'public'))
    await mustAwaitApproval(db, transaction, by, 'group');
  const parts = toParts(wanted);
  for (const [at, dates] of parts.entries()) {
    const part: Part = { userId: by.uid, dates };
    transaction.set(db.doc(DOCUMENTS.importPart(clubId, before.parts + at)), part);
  }
  const progress = {
    ...before,
    parts: before.parts + parts.length,
    total: before.total + wanted.length,
  };
  transaction.set(db.doc(DOCUMENTS.import(clubId)), progress, { merge: true });
  const task: ImportTask = { kind: 'import', clubId };
  enqueue(db, transaction, { id: `import_${newId(db)}`, task }, now());
}

/** Adds one part, in one commit with the count of it. Members hear of them all after the last. */
export const importPart: JobStep<ImportTask> = (task, _, { db, now }) =>
  inTransaction(db, async (transaction) => {
    const { clubId } = task;
    const before = await readProgress(db, transaction, clubId);
    const stored = await transaction.get(db.doc(DOCUMENTS.importPart(clubId, before.nextPart)));
    if (!isRunning(before) || !stored.exists) return null;

    const outcome = await addDates(db, transaction, clubId, partSchema.parse(stored.data()), now());
    const progress = {
      ...before,
      nextPart: before.nextPart + 1,
      groupIds: [...before.groupIds, ...outcome.groupIds],
      existing: before.existing + outcome.existing,
      failed: [...before.failed, ...outcome.failed],
    };
    transaction.delete(stored.ref).update(db.doc(DOCUMENTS.import(clubId)), progress);
    if (isRunning(progress)) return task;
    if (progress.groupIds.length > 0)
      noteNewDateIds(db, transaction, clubId, progress.groupIds, now());
    return null;
  });
