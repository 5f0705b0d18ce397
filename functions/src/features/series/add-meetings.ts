import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import { NO_CLUB, type Home } from '../../domain/clubs/home';
import type { GroupDetails } from '../../domain/groups/group-input';
import type { moreMeetingsInput, repeatInput } from '../../domain/groups/organiser-input';
import { phrase } from '../../domain/language/phrase';
import type { Member } from '../../domain/people/member';
import { invalidField } from '../../domain/refusal';
import { newMeeting, newSeries } from '../../domain/series/new-meeting';
import type { Series } from '../../domain/series/series';
import {
  dateAfter,
  furtherDates,
  isLastOfMonth,
  withAnchor,
} from '../../domain/series/series-dates';
import { DOCUMENTS } from '../../domain/storage/documents';
import { dateIn, momentOf, timePastGap } from '../../domain/time/wall-clock';
import { readClub } from '../../platform/firestore/read-clubs';
import { readTemplate } from '../group-writer/read-series';
import { writeChanges, type SeriesUpdate } from '../group-writer/write-changes';

interface Context {
  db: Firestore;
  transaction: Transaction;
  owner: Member;
  now: Date;
}

async function addMeetings(
  { db, transaction, owner, now }: Context,
  { stored, planned: series }: SeriesUpdate,
  details: GroupDetails,
  home: Home,
  dates: string[],
): Promise<string[]> {
  let planned = series;
  const changes = dates.map((startDate) => {
    const time = timePastGap({ ...details, startDate });
    const made = newMeeting(planned, { ...details, startDate, time }, startDate, {
      owner,
      home,
      now,
    });
    planned = made.series;
    return { before: null, after: made.after };
  });
  await writeChanges(db, transaction, changes, [], { stored, planned }, now);
  return changes.map(({ after }) => after.group.id);
}

/** Writes a new series, and returns the ids of its meetings. */
export async function startSeries(
  context: Context,
  id: string,
  details: GroupDetails,
  { every, count, last = false, keepGoing }: z.output<typeof repeatInput>,
  home: Home = NO_CLUB,
): Promise<string[]> {
  const { db, transaction, owner, now } = context;
  // The first start is the one that was typed, so it is refused if the clocks skip it.
  momentOf(details);
  if (last && every === 'month' && !isLastOfMonth(details.startDate)) {
    throw invalidField(
      'repeat.last',
      phrase('input.notLastWeekday', { startDate: details.startDate }),
    );
  }
  const rhythm = { every, last, startDate: details.startDate };
  const series = {
    ...newSeries(id, rhythm, { owner, home, now }),
    keepAhead: keepGoing ? count : 0,
  };
  const dates = Array.from({ length: count }, (_, beats) =>
    dateAfter(details.startDate, every, beats, last),
  );
  const ids = await addMeetings(context, { stored: null, planned: series }, details, home, dates);
  transaction.set(db.doc(DOCUMENTS.template(id)), details);
  return ids;
}

/** Carries a series on, and returns the ids of the new meetings. */
export async function extendSeries(
  context: Context,
  series: Series,
  { count, startDate }: z.output<typeof moreMeetingsInput>,
): Promise<string[]> {
  const { db, transaction, now } = context;
  const { id, clubId, visibility, awaitsApproval } = series;
  const club = clubId === null ? null : await readClub(db, transaction, clubId);
  const details = await readTemplate(db, transaction, id);
  const { timeZone } = details;
  const dates = furtherDates(series, count, timeZone, now, startDate);
  const [first = ''] = dates;
  if (startDate !== undefined && first !== startDate) {
    throw invalidField('startDate', phrase('input.dateTaken'));
  }
  const carriesOn = series.meetings.every(({ startsAt }) => dateIn(startsAt, timeZone) < first);
  const anchor = { startDate: first, index: series.nextIndex };
  const planned = carriesOn ? withAnchor(series, anchor, timeZone) : series;
  const home = { club, visibility, awaitsApproval };
  return addMeetings(context, { stored: series, planned }, details, home, dates);
}
