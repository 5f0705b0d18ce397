import * as z from 'zod/mini';
import { ACTIVE_STATUSES } from '../../domain/bookings/booking';
import { LIMITS } from '../../domain/limits';
import { listEntry } from '../../domain/storage/list-entry';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { readGroupsEvenHidden, toBooking } from '../../platform/firestore/read-documents';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { decideStored } from '../group-writer/decide-stored';
import { writeChanges } from '../group-writer/write-changes';

export const banTask = z.object({
  kind: z.literal('ban'),
  clubId: z.string(),
  userId: z.string(),
  /** The club's groups where they are still booked. Null until those are looked up. */
  groups: z.nullable(z.array(listEntry({ id: z.string(), seriesId: z.nullable(z.string()) }))),
});

type BanTask = z.infer<typeof banTask>;

const GROUPS_AT_ONCE = 26;

export function banJob(clubId: string, userId: string): NewJob<BanTask> {
  return { id: `ban_${clubId}_${userId}`, task: { kind: 'ban', clubId, userId, groups: null } };
}

async function bookedGroups({ db, now }: Services, { clubId, userId }: BanTask) {
  const coming = { userId, status: ACTIVE_STATUSES, endsAt: now() };
  const { docs } = await buildQuery(db, QUERIES.myComingBookings, coming)
    .limit(LIMITS.exported)
    .get();
  const groups = await readGroupsEvenHidden(
    db,
    docs.map((stored) => toBooking(stored).groupId),
  );
  return groups
    .filter((group) => group.clubId === clubId)
    .map(({ id, seriesId }) => ({ id, seriesId }));
}

/** Ends a banned person's bookings in the club's groups. Once the ban is lifted, it ends no more. */
export const endBookings: JobStep<BanTask> = async (task, _, services) => {
  const { db, now } = services;
  const { userId, groups } = task;
  if (groups === null) return { ...task, groups: await bookedGroups(services, task) };
  const [first] = groups;
  if (!first) return null;

  // What ends in one step is one notice under one name, so a step keeps to one series.
  const some = groups
    .filter((one) => one === first || (one.seriesId !== null && one.seriesId === first.seriesId))
    .slice(0, GROUPS_AT_ONCE);
  await inTransaction(db, async (transaction) => {
    const decided = await Promise.all(
      some.map(({ id }) => decideStored(db, transaction, id, [{ type: 'apply-ban', userId }], now)),
    );
    const events = decided.flatMap((one) => one.events);
    await writeChanges(db, transaction, decided, events, null, now());
  });
  return { ...task, groups: groups.filter((one) => !some.includes(one)) };
};
