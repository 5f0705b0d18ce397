import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { DOCUMENTS } from '../domain/documents';
import type { GroupDetails } from '../domain/group-input';
import { mustOrganise } from '../domain/guards';
import { LIMITS } from '../domain/limits';
import type { Member } from '../domain/member';
import { newGroup } from '../domain/new-group';
import { Refusal } from '../domain/refusal';
import type { Rhythm, Series } from '../domain/series';
import { dateAfter, furtherDates } from '../domain/series-dates';
import { writeChanges } from '../places/write-changes';
import { readSeries, readTemplate } from './read-series';

interface Context {
  db: Firestore;
  transaction: Transaction;
  owner: Member;
  now: Date;
}

async function addMeetings(
  { db, transaction, owner, now }: Context,
  series: Series,
  details: GroupDetails,
  dates: { index: number; startDate: string }[],
): Promise<string[]> {
  const added = dates.map(({ index, startDate }) => {
    // Padded, so that meetings sort by id as they do by date.
    const id = `${series.id}-${String(index).padStart(4, '0')}`;
    const after = newGroup(id, { ...details, startDate }, owner, now, series);
    return { after, meeting: { id, index, startsAt: after.group.startsAt, calledOff: false } };
  });
  const meetings = [...series.meetings, ...added.map(({ meeting }) => meeting)];
  const { meetingsAhead, meetingsInAll } = LIMITS;
  const ahead = meetings.filter(({ startsAt }) => startsAt > now);
  if (ahead.length > meetingsAhead || meetings.length > meetingsInAll) {
    const message = `A series can have ${meetingsAhead} meetings still to come, and ${meetingsInAll} in all.`;
    throw new Refusal('series-full', message);
  }

  const nextIndex = Math.max(...dates.map(({ index }) => index)) + 1;
  const changes = added.map(({ after }) => ({ before: null, after }));
  await writeChanges(db, transaction, changes, [], { ...series, meetings, nextIndex }, now);
  return added.map(({ meeting }) => meeting.id);
}

/** Writes a new series, and returns the ids of its meetings. */
export async function startSeries(
  context: Context,
  id: string,
  details: GroupDetails,
  { every, count }: { every: Rhythm; count: number },
): Promise<string[]> {
  const { db, transaction, owner, now } = context;
  const series: Series = {
    id,
    organiserIds: [owner.uid],
    every,
    anchor: { startDate: details.startDate, index: 0 },
    nextIndex: 0,
    meetings: [],
    listedId: null,
    createdAt: now,
  };
  const dates = Array.from({ length: count }, (_, index) => ({
    index,
    startDate: dateAfter(details.startDate, every, index),
  }));
  const ids = await addMeetings(context, series, details, dates);
  transaction.set(db.doc(DOCUMENTS.template(id)), details);
  return ids;
}

/** Carries a series on, and returns the ids of the new meetings. */
export async function extendSeries(context: Context, id: string, count: number): Promise<string[]> {
  const { db, transaction, owner, now } = context;
  const series = await readSeries(db, transaction, id);
  mustOrganise(series, owner);
  const details = await readTemplate(db, transaction, id);
  return addMeetings(context, series, details, furtherDates(series, count, details.timeZone, now));
}
