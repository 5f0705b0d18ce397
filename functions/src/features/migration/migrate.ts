import * as z from 'zod/mini';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { addTime, HOUR } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { followMoveStep, followMoveTask } from '../group-writer/follow-move';

export const migrateTask = z.object({
  kind: z.literal('migrate'),
  /** The last group that was taken up, and what is left to do of those. */
  after: z.nullable(z.string()),
  following: z.nullable(followMoveTask),
  again: z.boolean(),
});

export type MigrateTask = z.infer<typeof migrateTask>;

const PAGE = 100;

/** From format 1 to 2: every booking gets its group's end. All else that is new has a default. */
export const migrate: JobStep<MigrateTask> = async (task, writes, services) => {
  const { db, now } = services;
  if (task.following)
    return { ...task, following: await followMoveStep(task.following, writes, services) };

  const all = buildQuery(db, QUERIES.everyGroup, {}).select();
  const { docs } = await (task.after ? all.startAfter(task.after) : all).limit(PAGE).get();
  const last = docs.at(-1);
  if (last) {
    const groups = docs.map(({ id }) => ({ id, ticksBefore: null }));
    return { ...task, after: last.id, following: { kind: 'follow-move', groups, after: null } };
  }

  writes.update(db.doc(DOCUMENTS.format()), { migrating: false });
  // During a deploy, instances of the former release go on booking for some minutes.
  const again = { id: 'migrate-again_2', task: { ...task, after: null, again: true } };
  if (!task.again) enqueue(db, writes, again, now(), addTime(now(), HOUR));
  return null;
};
