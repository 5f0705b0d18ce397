import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { isFormer, isHeld } from '../../domain/bookings/booking';
import { groupStatus, type Group } from '../../domain/groups/group';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { addTime, DAY } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import { readGroups, toBooking } from '../../platform/firestore/read-documents';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep, NewJob } from '../../platform/jobs/job';

export const tallyTask = z.object({
  kind: z.literal('tally'),
  groupId: z.string(),
  again: z.boolean(),
  /** The last uid done. */
  after: z.nullable(z.string()),
});

type TallyTask = z.infer<typeof tallyTask>;

const PAGE = 200;
/** Ticks that were made without signal arrive once the phone has some. */
const SECOND_PASS_MS = 2 * DAY;

export function tallyJob({ id, revision }: Group): NewJob<TallyTask> {
  return {
    id: `tally_${id}_${revision}`,
    task: { kind: 'tally', groupId: id, again: false, after: null },
  };
}

async function usedDoorList(db: Firestore, groupId: string): Promise<boolean> {
  const ticked = buildQuery(
    db,
    QUERIES.tickedIn,
    { checkedInAt: new Date(0) },
    DOCUMENTS.group(groupId),
  );
  return !(await ticked.select().limit(1).get()).empty;
}

/** Records a page of who attended or missed a finished date of a club. */
export const tally: JobStep<TallyTask> = async (task, writes, { db, now }) => {
  const { groupId, again, after } = task;
  const [group] = await readGroups(db, [groupId]);
  if (!group?.clubId || groupStatus(group, now()) !== 'done') return null;
  if (!again && after === null) {
    const secondPass = { id: `tally-again_${groupId}`, task: { ...task, again: true } };
    enqueue(db, writes, secondPass, now(), addTime(now(), SECOND_PASS_MS));
  }
  if (!(await usedDoorList(db, groupId))) return null;

  const { clubId, groupName, startsAt, timeZone } = group;
  const booked = buildQuery(
    db,
    QUERIES.bookingsInStatus,
    { status: ['booked'] },
    DOCUMENTS.group(groupId),
  );
  const { docs } = await (after ? booked.startAfter(after) : booked).limit(PAGE).get();
  for (const booking of docs.map(toBooking)) {
    if (isHeld(booking) || isFormer(booking)) continue;
    const { userId, checkedInAt } = booking;
    const dates = { [groupId]: { groupName, startsAt, timeZone, attended: checkedInAt !== null } };
    writes.set(
      db.doc(DOCUMENTS.attendance(clubId, userId)),
      { userId, clubId, dates },
      { merge: true },
    );
  }
  const last = docs[PAGE - 1];
  return last ? { ...task, after: last.id } : null;
};
