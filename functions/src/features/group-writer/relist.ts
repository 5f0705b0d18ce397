import type { Firestore, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { isUpcoming, listing } from '../../domain/groups/group';
import { datesShort, leadingMeeting, type Series } from '../../domain/series/series';
import { rhythmDateOf } from '../../domain/series/series-dates';
import { DOCUMENTS } from '../../domain/storage/documents';
import { sameMoment } from '../../domain/time/instant';
import { newId } from '../../platform/firestore/new-id';
import { withoutId, writeChanged } from '../../platform/firestore/write-changed';
import { enqueue } from '../../platform/jobs/enqueue';
import type { CleanUpTask } from '../clean-up/clean-up';
import { readState } from './read-state';
import type { GroupChange } from './write-state';

const idOf = ({ before, after }: GroupChange) => (after ?? before)?.group.id;

/** The series' own list of meetings after these changes. */
function meetingsAfter(series: Series, changes: readonly GroupChange[]): Series['meetings'] {
  return series.meetings
    .flatMap((meeting) => {
      const change = changes.find((one) => idOf(one) === meeting.id);
      if (!change) return meeting;
      if (!change.after) return [];
      const { startsAt, calledOff } = change.after.group;
      const { startDate } = (change.before ?? change.after).group;
      return {
        ...meeting,
        startsAt,
        calledOff,
        rhythmDate: rhythmDateOf(series, meeting, startDate),
      };
    })
    .sort((first, second) => first.startsAt.getTime() - second.startsAt.getTime());
}

function skipUntilAfter(series: Series, changes: readonly GroupChange[]): string | null {
  if (series.keepAhead === 0) return null;
  const deleted = changes.flatMap(({ before, after }) => {
    const meeting = series.meetings.find(({ id }) => id === before?.group.id);
    return before && meeting && !after ? rhythmDateOf(series, meeting, before.group.startDate) : [];
  });
  return [series.skipUntil ?? [], deleted].flat().toSorted().at(-1) ?? null;
}

function withListing(change: GroupChange, listedId: string | null, now: Date): GroupChange {
  if (!change.after) return change;
  const { group } = change.after;
  const leads = group.id === listedId;
  const listed = listing(leads, group);
  const relistAt = leads && isUpcoming(group, now) ? group.startsAt : null;
  if (listed === group.listed && sameMoment(relistAt, group.relistAt)) return change;
  return { ...change, after: { ...change.after, group: { ...group, listed, relistAt } } };
}

/** The series after these changes, and the changes extended so that just its leading meeting is listed. */
export async function relist(
  db: Firestore,
  transaction: Transaction,
  start: Series,
  changes: readonly GroupChange[],
  now: Date,
): Promise<{ series: Series; changes: GroupChange[] }> {
  const series = {
    ...start,
    meetings: meetingsAfter(start, changes),
    skipUntil: skipUntilAfter(start, changes),
  };
  const listedId = leadingMeeting(series, now)?.id ?? null;

  const all = [...changes];
  for (const id of listedId === start.listedId ? [] : [start.listedId, listedId]) {
    if (id === null || all.some((change) => idOf(change) === id)) continue;
    const state = await readState(db, transaction, id, []);
    all.push({ before: state, after: state });
  }
  return {
    series: { ...series, listedId },
    changes: all.map((change) => withListing(change, listedId, now)),
  };
}

export const keepGoingTask = z.object({ kind: z.literal('keep-going'), seriesId: z.string() });

export type KeepGoingTask = z.infer<typeof keepGoingTask>;

/** Stores a series, with a job if it is to add dates, or deletes one that has no meeting left. */
export function writeSeries(
  db: Firestore,
  transaction: Transaction,
  stored: Series | null,
  series: Series,
  now: Date,
): void {
  const { id } = series;
  const path = DOCUMENTS.series(id);
  if (series.meetings.length > 0) {
    writeChanged(transaction, db.doc(path), stored && withoutId(stored), withoutId(series));
    const task: KeepGoingTask = { kind: 'keep-going', seriesId: id };
    const job = { id: `keep-going_${id}_${newId(db)}`, task };
    if (datesShort(series, now) > 0) enqueue(db, transaction, job, now);
    return;
  }
  transaction.delete(db.doc(path)).delete(db.doc(DOCUMENTS.template(id)));
  const task: CleanUpTask = { kind: 'clean-up', collections: [`${path}/removed`, `${path}/turns`] };
  enqueue(db, transaction, { id: `clean-up_series_${id}`, task }, now);
}
