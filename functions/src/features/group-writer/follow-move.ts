import * as z from 'zod/mini';
import { endOf, isSameOccasion } from '../../domain/groups/group';
import { DOCUMENTS } from '../../domain/storage/documents';
import { listEntry } from '../../domain/storage/list-entry';
import { QUERIES } from '../../domain/storage/queries';
import { instant, sameMoment } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import type { GroupChange } from './write-state';

export const followMoveTask = z.object({
  kind: z.literal('follow-move'),
  /** Check-ins up to `ticksBefore` were for another day, and go. */
  groups: z.array(listEntry({ id: z.string(), ticksBefore: z.nullable(instant) })),
  /** The last uid done in the first of the groups. */
  after: z.nullable(z.string()),
});

type FollowMoveTask = z.infer<typeof followMoveTask>;

const PAGE = 100;

/** The job, if one is needed, that takes the bookings along to a new time or club. */
export function jobsForMoves(changes: readonly GroupChange[], now: Date): NewJob<FollowMoveTask>[] {
  const moved = changes.flatMap(({ before, after }) => {
    if (!before || !after) return [];
    const sameDay = isSameOccasion(before.group.startsAt, after.group.startsAt);
    const sameEnd = sameMoment(endOf(before.group), endOf(after.group));
    if (sameDay && sameEnd && before.group.clubId === after.group.clubId) return [];
    return { group: after.group, ticksBefore: sameDay ? null : now };
  });
  const [first] = moved;
  if (!first) return [];
  const groups = moved.map(({ group, ticksBefore }) => ({ id: group.id, ticksBefore }));
  const id = `follow-move_${first.group.id}_${first.group.revision}`;
  return [{ id, task: { kind: 'follow-move', groups, after: null } }];
}

/** Brings a page of one group's bookings in line with its time and club. */
export const followMoveStep: JobStep<FollowMoveTask> = async (task, _, { db, sendCommand }) => {
  const [first, ...groups] = task.groups;
  if (!first) return null;
  const { id, ticksBefore } = first;
  const all = buildQuery(db, QUERIES.groupBookings, {}, DOCUMENTS.group(id)).select();
  const { docs } = await (task.after ? all.startAfter(task.after) : all).limit(PAGE).get();
  await Promise.all(
    docs.map((one) => sendCommand(id, { type: 'follow-move', userId: one.id, ticksBefore })),
  );

  const last = docs[PAGE - 1];
  if (last) return { ...task, after: last.id };
  return groups.length > 0 ? { ...task, groups, after: null } : null;
};
