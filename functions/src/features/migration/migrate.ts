import * as z from 'zod/mini';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { FORMAT_VERSION } from '../../domain/storage/stored-format';
import { addTime, HOUR } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { followMoveStep, followMoveTask } from '../group-writer/follow-move';
import { fileReports } from './file-reports';
import { ALL_ENTRIES, makeEntries, makeEntriesTask } from './make-entries';

export const migrateTask = z.object({
  kind: z.literal('migrate'),
  /** What is left of making Discover's entries, which comes first. */
  entries: z._default(z.nullable(makeEntriesTask), null),
  /** The last report that was given its case: empty before the first, and null after the last. */
  reports: z._default(z.nullable(z.string()), null),
  /** The last group that was taken up, and what is left to do of those. */
  after: z.nullable(z.string()),
  following: z.nullable(followMoveTask),
  again: z.boolean(),
});

type MigrateTask = z.infer<typeof migrateTask>;

const PAGE = 100;

export const WHOLE_MIGRATION: MigrateTask = {
  kind: 'migrate',
  entries: ALL_ENTRIES,
  reports: '',
  after: null,
  following: null,
  again: false,
};

/**
 * From any older format: groups to come and clubs get their entries for Discover, reports their
 * cases, clubs and their groups the marks that they are listed by, and every booking its group's
 * end. All else that is new has a default, and doing it twice is harmless.
 */
export const migrate: JobStep<MigrateTask> = async (task, writes, services) => {
  const { db, now } = services;
  if (task.entries) return { ...task, entries: await makeEntries(task.entries, services) };
  if (task.reports !== null) return { ...task, reports: await fileReports(task.reports, services) };
  if (task.following)
    return { ...task, following: await followMoveStep(task.following, writes, services) };

  const all = buildQuery(db, QUERIES.everyGroup, {}).select('clubId', 'hidden');
  const { docs } = await (task.after ? all.startAfter(task.after) : all).limit(PAGE).get();
  const last = docs.at(-1);
  if (last) {
    // It fails, and the job goes on later, if the group has been hidden since it was read.
    for (const stored of docs.filter((one) => one.get('clubId') && one.get('hidden') === undefined))
      await stored.ref.update({ hidden: false }, { lastUpdateTime: stored.updateTime });
    const groups = docs.map(({ id }) => ({ id, ticksBefore: null }));
    return { ...task, after: last.id, following: { kind: 'follow-move', groups, after: null } };
  }

  writes.update(db.doc(DOCUMENTS.format()), { migrating: false });
  // During a deploy, instances of the former release go on booking for some minutes.
  const again = {
    id: `migrate-again_${FORMAT_VERSION}`,
    task: { ...WHOLE_MIGRATION, again: true },
  };
  if (!task.again) enqueue(db, writes, again, now(), addTime(now(), HOUR));
  return null;
};
