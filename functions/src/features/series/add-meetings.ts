import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import { hostedBy, NO_CLUB, type Home } from '../../domain/clubs/home';
import { newGroup } from '../../domain/decide/new-group';
import type { GroupDetails } from '../../domain/groups/group-input';
import type { moreMeetingsInput, repeatInput } from '../../domain/groups/organiser-input';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import type { Member } from '../../domain/people/member';
import { invalidField, Refusal } from '../../domain/refusal';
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
  const added = dates.map((startDate, count) => {
    const index = series.nextIndex + count;
    // Padded, so that meetings sort by id in the order that they were added.
    const id = `${series.id}-${String(index).padStart(4, '0')}`;
    const time = timePastGap({ ...details, startDate });
    const after = newGroup(id, { ...details, startDate, time }, owner, now, series, home);
    const { startsAt } = after.group;
    return { after, meeting: { id, index, startsAt, calledOff: false, rhythmDate: startDate } };
  });
  const meetings = [...series.meetings, ...added.map(({ meeting }) => meeting)];
  const { meetingsAhead, meetingsInAll } = LIMITS;
  const ahead = meetings.filter(({ startsAt }) => startsAt > now);
  if (ahead.length > meetingsAhead || meetings.length > meetingsInAll) {
    const message = phrase('refusals.seriesFull', { ahead: meetingsAhead, inAll: meetingsInAll });
    throw new Refusal('series-full', message);
  }

  const nextIndex = series.nextIndex + dates.length;
  const changes = added.map(({ after }) => ({ before: null, after }));
  const planned = { ...series, meetings, nextIndex };
  await writeChanges(db, transaction, changes, [], { stored, planned }, now);
  return added.map(({ meeting }) => meeting.id);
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
  const { organiserIds, clubId, visibility } = hostedBy(owner, home);
  const series: Series = {
    id,
    organiserIds,
    clubId,
    visibility,
    keepAhead: keepGoing ? count : 0,
    skipUntil: null,
    every,
    last: last && every === 'month',
    anchor: { startDate: details.startDate, index: 0 },
    nextIndex: 0,
    meetings: [],
    listedId: null,
    createdAt: now,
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
  const { id, clubId, visibility } = series;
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
  return addMeetings(context, { stored: series, planned }, details, { club, visibility }, dates);
}
