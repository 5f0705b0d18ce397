import { DOCUMENTS } from '../../domain/storage/documents';
import { endOf, isSameOccasion } from '../../domain/groups/group';
import { sameMoment } from '../../domain/time/instant';
import { QUERIES } from '../../domain/storage/queries';
import type { NewJob, TaskOf } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { buildQuery } from '../../platform/firestore/build-query';
import type { GroupChange } from './write-state';

const PAGE = 100;

type Following = TaskOf<'follow-move'>;

/** The job, if one is needed, that takes the bookings of moved groups along. */
export function jobsForMoves(changes: readonly GroupChange[], now: Date): NewJob[] {
  const moved = changes.flatMap(({ before, after }) => {
    if (!before || !after) return [];
    const sameDay = isSameOccasion(before.group.startsAt, after.group.startsAt);
    if (sameDay && sameMoment(endOf(before.group), endOf(after.group))) return [];
    return { group: after.group, ticksBefore: sameDay ? null : now };
  });
  const [first] = moved;
  if (!first) return [];
  const groups = moved.map(({ group, ticksBefore }) => ({ id: group.id, ticksBefore }));
  const id = `follow-move_${first.group.id}_${first.group.revision}`;
  return [{ id, task: { kind: 'follow-move', groups, after: null } }];
}

/** Brings a page of one group's bookings in line with its time. */
export async function followMove(
  task: Following,
  { db, send }: Services,
): Promise<Following | null> {
  const [first, ...groups] = task.groups;
  if (!first) return null;
  const { id, ticksBefore } = first;
  const all = buildQuery(db, QUERIES.groupBookings, {}, DOCUMENTS.group(id)).select();
  const { docs } = await (task.after ? all.startAfter(task.after) : all).limit(PAGE).get();
  await Promise.all(
    docs.map((one) => send(id, { type: 'follow-move', userId: one.id, ticksBefore })),
  );

  const last = docs[PAGE - 1];
  if (last) return { ...task, after: last.id };
  return groups.length > 0 ? { ...task, groups, after: null } : null;
}
