import * as z from 'zod/mini';
import { ACTIVE_STATUSES } from '../../domain/bookings/booking';
import { LIMITS } from '../../domain/limits';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { readGroups, toBooking } from '../../platform/firestore/read-documents';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { decideStored } from '../group-writer/decide-stored';
import { writeChanges } from '../group-writer/write-changes';

export const banTask = z.object({
  kind: z.literal('ban'),
  clubId: z.string(),
  userId: z.string(),
  /** The club's groups where they are still booked. Null until those are looked up. */
  groupIds: z.nullable(z.array(z.string())),
});

type BanTask = z.infer<typeof banTask>;

/** Their bookings in one step end with one notice. */
const GROUPS_AT_ONCE = 26;

export function banJob(clubId: string, userId: string): NewJob<BanTask> {
  return { id: `ban_${clubId}_${userId}`, task: { kind: 'ban', clubId, userId, groupIds: null } };
}

async function bookedGroupIds({ db, now }: Services, { clubId, userId }: BanTask) {
  const coming = { userId, status: ACTIVE_STATUSES, endsAt: now() };
  const { docs } = await buildQuery(db, QUERIES.myComingBookings, coming)
    .limit(LIMITS.exported)
    .get();
  const groups = await readGroups(
    db,
    docs.map((stored) => toBooking(stored).groupId),
  );
  return groups.filter((group) => group.clubId === clubId).map(({ id }) => id);
}

/** Ends a banned person's bookings in the club's groups. Once the ban is lifted, it ends no more. */
export const endBookings: JobStep<BanTask> = async (task, _, services) => {
  const { db, now } = services;
  const { userId, groupIds } = task;
  if (groupIds === null) return { ...task, groupIds: await bookedGroupIds(services, task) };

  await db.runTransaction(async (transaction) => {
    const decided = await Promise.all(
      groupIds
        .slice(0, GROUPS_AT_ONCE)
        .map((id) => decideStored(db, transaction, id, [{ type: 'apply-ban', userId }], now)),
    );
    await writeChanges(
      db,
      transaction,
      decided,
      decided.flatMap(({ events }) => events),
      null,
      now(),
    );
  });
  return groupIds.length > GROUPS_AT_ONCE
    ? { ...task, groupIds: groupIds.slice(GROUPS_AT_ONCE) }
    : null;
};
