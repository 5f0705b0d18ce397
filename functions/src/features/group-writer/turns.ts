import { FieldPath, FieldValue, type Firestore, type Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import {
  countsForTurns,
  keeperOfTurns,
  turnsSchema,
  type Draws,
} from '../../domain/bookings/turns';
import { changedFields } from '../../domain/changed-fields';
import type { GroupState } from '../../domain/decide/commands';
import { isUpcoming, type Group } from '../../domain/groups/group';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import type { JobStep, NewJob } from '../../platform/jobs/job';

/** The records, by uid, of those of these people who have one that bears on this group. */
export async function readTurns(
  db: Firestore,
  reader: Firestore | Transaction,
  group: Group,
  uids: string[],
): Promise<Map<string, Draws>> {
  const keeper = keeperOfTurns(group);
  if (keeper === null || uids.length === 0) return new Map();
  const stored = await reader.getAll(...uids.map((uid) => db.doc(DOCUMENTS.turns(keeper, uid))));
  return new Map(
    stored
      .filter(({ exists }) => exists)
      .map((one) => [one.id, turnsSchema.parse(one.data()).draws]),
  );
}

/** Merges in only the draws that differ, so a record need not have been read to be added to. */
export function writeTurns(
  db: Firestore,
  transaction: Transaction,
  before: GroupState | null,
  after: GroupState,
): void {
  const keeper = keeperOfTurns(after.group);
  if (keeper === null) return;
  for (const [userId, draws] of after.turns) {
    const former = before?.turns.get(userId) ?? {};
    const changed = changedFields(former, draws, Object.keys({ ...former, ...draws }));
    if (changed.length === 0) continue;
    const entries = changed.map((id) => [id, draws[id] ?? FieldValue.delete()] as const);
    const record = { userId, draws: Object.fromEntries(entries) };
    transaction.set(db.doc(DOCUMENTS.turns(keeper, userId)), record, { merge: true });
  }
}

export const forgetDrawTask = z.object({
  kind: z.literal('forget-draw'),
  groupId: z.string(),
  keeper: z.string(),
  /** The last uid done. */
  after: z.nullable(z.string()),
});

type ForgetDrawTask = z.infer<typeof forgetDrawTask>;

/** For a group that is called off or deleted before its start: it then costs and earns no turn. */
export function forgetDrawJobs(
  before: Group | undefined,
  after: Group | undefined,
  now: Date,
): NewJob<ForgetDrawTask>[] {
  if (!before || !isUpcoming(before, now) || (after && !after.calledOff)) return [];
  const keeper = keeperOfTurns(before);
  const onRecord = before.draw !== null || before.bookedCount > 0;
  if (keeper === null || !onRecord || !countsForTurns(before)) return [];
  const groupId = before.id;
  return [
    { id: `forget-draw_${groupId}`, task: { kind: 'forget-draw', groupId, keeper, after: null } },
  ];
}

const PAGE = 200;

/** It goes through the records, as the bookings of a deleted group may be gone by now. */
export const forgetDraw: JobStep<ForgetDrawTask> = async (task, writes, { db }) => {
  const entry = new FieldPath('draws', task.groupId);
  const all = buildQuery(db, QUERIES.allTurns, {}, task.keeper);
  const { docs } = await (task.after ? all.startAfter(task.after) : all).limit(PAGE).get();
  for (const stored of docs) {
    if (stored.get(entry)) writes.update(stored.ref, entry, FieldValue.delete());
  }
  const last = docs[PAGE - 1];
  return last ? { ...task, after: last.id } : null;
};
