import { FieldValue, type Firestore, type Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { isUpcoming, type Group } from '../../domain/groups/group';
import { countDates, toNewDates, type ClubNews } from '../../domain/notices/club-notice';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, MINUTE } from '../../domain/time/instant';
import { findClub } from '../../platform/firestore/read-clubs';
import { readGroups } from '../../platform/firestore/read-documents';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { newsJob } from './tell-members';

export const newDatesTask = z.object({ kind: z.literal('new-dates'), clubId: z.string() });

type NewDatesTask = z.infer<typeof newDatesTask>;

/** `clubs/{id}/private/newDates`: the groups that its members have not yet heard of. */
const untoldSchema = z.object({ groupIds: z._default(z.array(z.string()), []) });

/** Dates that are made with no longer pause than this between them make one notice. */
const QUIET_MS = 3 * MINUTE;
const GROUPS_AT_ONCE = 500;
const NAMED = 10;

/** Notes groups that are new in one club, and puts off telling its members. It reads nothing. */
export function noteNewDates(
  db: Firestore,
  transaction: Transaction,
  groups: Group[],
  now: Date,
): void {
  const coming = groups.filter((group) => isUpcoming(group, now));
  const clubId = coming[0]?.clubId;
  if (clubId)
    noteNewDateIds(
      db,
      transaction,
      clubId,
      coming.map(({ id }) => id),
      now,
    );
}

export function noteNewDateIds(
  db: Firestore,
  transaction: Transaction,
  clubId: string,
  ids: string[],
  now: Date,
): void {
  const groupIds = FieldValue.arrayUnion(...ids);
  transaction.set(db.doc(DOCUMENTS.newDates(clubId)), { groupIds }, { merge: true });
  const task: NewDatesTask = { kind: 'new-dates', clubId };
  enqueue(db, transaction, { id: `new-dates_${clubId}`, task }, now, addTime(now, QUIET_MS));
}

function newsOf(groups: Group[], now: Date): ClubNews {
  const all = toNewDates(groups, now);
  return { kind: 'new-dates', dates: all.slice(0, NAMED), more: countDates(all.slice(NAMED)) };
}

/** Tells the members of those new dates that are still to come. */
export const tellNewDates: JobStep<NewDatesTask> = async (task, writes, { db, now }) => {
  const untold = db.doc(DOCUMENTS.newDates(task.clubId));
  const { groupIds: all } = untoldSchema.parse((await untold.get()).data() ?? {});
  const groupIds = all.slice(0, GROUPS_AT_ONCE);
  const club = await findClub(db, db, task.clubId);
  if (!club || groupIds.length === 0) return null;

  writes.update(untold, { groupIds: FieldValue.arrayRemove(...groupIds) });
  const groups = (await readGroups(db, groupIds)).filter((group) => isUpcoming(group, now()));
  const [first] = groups;
  if (first) {
    const maker = groups.every(({ ownerId }) => ownerId === first.ownerId) ? first.ownerId : '';
    const job = newsJob(
      `new-dates_${club.id}_${first.id}`,
      club,
      newsOf(groups, now()),
      maker,
      now(),
    );
    enqueue(db, writes, job, now());
  }
  return all.length > groupIds.length ? task : null;
};
