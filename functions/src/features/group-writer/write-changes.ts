import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { holdsPlace, isCurrent, isFormer, type Booking } from '../../domain/bookings/booking';
import type { GroupEvent } from '../../domain/decide/commands';
import type { Group } from '../../domain/groups/group';
import type { Series } from '../../domain/series/series';
import { DOCUMENTS } from '../../domain/storage/documents';
import { enqueue } from '../../platform/jobs/enqueue';
import { tallyJob } from '../attendance/tally';
import { activityJobs } from '../club-news/activity';
import { noteNewDates } from '../club-news/new-dates';
import { askForApproval } from '../notices/ask-for-approval';
import { jobsFor } from '../notices/jobs-for-events';
import { markRecount } from '../overview/recount';
import { coverJobs } from '../pictures/hide-cover';
import { jobsForMoves } from './follow-move';
import { relist, writeSeries } from './relist';
import { writeState, type GroupChange } from './write-state';
import { jobsForRequests } from './meet-deadlines-job';
import { forgetDrawJobs } from './turns';

/** The series of the groups that change. */
export interface SeriesUpdate {
  /** As it was read; null for a new one. */
  stored: Series | null;
  planned: Series;
}

/** Those who now have one group, or one booked place, more or less. */
function recounted({ before, after }: GroupChange): string[] {
  if (!before || !after) {
    const userId = (before ?? after)?.group.ownerId;
    return userId === undefined || isFormer({ userId }) ? [] : [userId];
  }
  const counts = (booking: Booking | undefined) => isCurrent(booking) && holdsPlace(booking);
  return [...after.bookings.values()]
    .filter((booking) => counts(booking) !== counts(before.bookings.get(booking.userId)))
    .map(({ userId }) => userId);
}

/** One that moves in was not made for the club, and so is news only if it is public anyway. */
function newInClub({ before, after, unannounced }: GroupChange): Group[] {
  if (unannounced || !after?.group.clubId || before?.group.clubId) return [];
  return !before || after.group.visibility === 'public' ? [after.group] : [];
}

function dueForTally({ before, after }: GroupChange): Group[] {
  if (!before?.group.clubId || !after || after.group.calledOff) return [];
  return (before.group.tallyAt === null) !== (after.group.tallyAt === null) ? [after.group] : [];
}

function beginsToWait({ before, after }: GroupChange): boolean {
  return after?.group.awaitsApproval === true && !before?.group.awaitsApproval;
}

/**
 * The one writer of a group's details, counts and line, and of its bookings' status and places.
 * docs/architecture.md lists the few fields that are written elsewhere.
 * With them go their series, brought up to date, and the
 * jobs that follow from what happened. It reads before it writes, so call it once, and first.
 */
export async function writeChanges(
  db: Firestore,
  transaction: Transaction,
  changes: readonly GroupChange[],
  events: readonly GroupEvent[],
  series: SeriesUpdate | null,
  now: Date,
): Promise<void> {
  const relisted = series && (await relist(db, transaction, series.planned, changes, now));
  if (relisted) writeSeries(db, transaction, series.stored, relisted.series, now);
  for (const change of relisted?.changes ?? changes) writeState(db, transaction, change);
  for (const uid of new Set(changes.flatMap(recounted))) markRecount(db, transaction, uid);

  for (const { group, news } of events) {
    if (news.kind !== 'announcement') continue;
    const { id, text, includeWaiting } = news;
    const stored = db.doc(DOCUMENTS.announcement(group.id, id));
    transaction.set(stored, { text, includeWaiting, createdAt: now }, { merge: true });
  }
  noteNewDates(db, transaction, changes.flatMap(newInClub), now);
  if (changes.some(beginsToWait) && !series?.stored?.awaitsApproval)
    askForApproval(db, transaction, now);
  const jobs = [
    ...jobsFor(events, now),
    ...jobsForMoves(changes, now),
    ...jobsForRequests(changes, now),
    ...changes.flatMap(({ before, after }) => forgetDrawJobs(before?.group, after?.group, now)),
    ...activityJobs(events),
    ...changes.flatMap(dueForTally).map(tallyJob),
    ...coverJobs(
      db,
      changes.map(({ before, after }) => [before?.group, after?.group]),
    ),
  ];
  for (const job of jobs) enqueue(db, transaction, job, now);
}
