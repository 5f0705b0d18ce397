import { FieldValue, type Firestore } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { holdsPlace, isFormer, isHeld } from '../../domain/bookings/booking';
import { endOf, type Group } from '../../domain/groups/group';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { addTime, DAY, HOUR } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import { readGroupsEvenHidden, toBooking } from '../../platform/firestore/read-documents';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep, NewJob } from '../../platform/jobs/job';

export const tallyTask = z.object({
  kind: z.literal('tally'),
  groupId: z.string(),
  /** How many of the later passes have been started. */
  pass: z.number(),
  /** The last uid done. */
  after: z.nullable(z.string()),
});

type TallyTask = z.infer<typeof tallyTask>;

const PAGE = 200;
/** After the end. Ticks may be made late, or arrive only once the phone has signal. */
const LATER_PASSES = [HOUR, DAY, 7 * DAY];

/** For a date whose `tallyAt` has come, or which has got a new one by being moved. */
export function tallyJob({ id, revision, tallyAt }: Group): NewJob<TallyTask> {
  return {
    id: `${tallyAt ? 'untally' : 'tally'}_${id}_${revision}`,
    task: { kind: 'tally', groupId: id, pass: 0, after: null },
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

/** Records a page of who attended or missed a club's date, or takes that back if it is to come again. */
export const tally: JobStep<TallyTask> = async (task, writes, { db, now }) => {
  const { groupId, pass, after } = task;
  const [group] = await readGroupsEvenHidden(db, [groupId]);
  if (!group?.clubId) return null;
  const tookPlace = group.tallyAt === null && !group.calledOff;
  const wait = LATER_PASSES[pass];
  if (tookPlace && wait && after === null) {
    const next = { id: `tally_${groupId}_pass-${pass + 1}`, task: { ...task, pass: pass + 1 } };
    enqueue(db, writes, next, now(), addTime(endOf(group), wait));
  }
  if (tookPlace && !(await usedDoorList(db, groupId))) return null;

  const { clubId, groupName, startsAt, timeZone } = group;
  const all = buildQuery(db, QUERIES.groupBookings, {}, DOCUMENTS.group(groupId));
  const { docs } = await (after ? all.startAfter(after) : all).limit(PAGE).get();
  for (const booking of docs.map(toBooking)) {
    if (isHeld(booking) || isFormer(booking) || (tookPlace && !holdsPlace(booking))) continue;
    const { userId, checkedInAt } = booking;
    const date = { groupName, startsAt, timeZone, attended: checkedInAt !== null };
    const record = { userId, clubId, dates: { [groupId]: tookPlace ? date : FieldValue.delete() } };
    writes.set(db.doc(DOCUMENTS.attendance(clubId, userId)), record, { merge: true });
  }
  const last = docs[PAGE - 1];
  return last ? { ...task, after: last.id } : null;
};
