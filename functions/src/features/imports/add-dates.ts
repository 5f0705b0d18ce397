import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type { Club } from '../../domain/clubs/club';
import { askedVisibility, audienceFor } from '../../domain/clubs/home';
import type { GroupState } from '../../domain/decide/commands';
import { newGroup } from '../../domain/decide/new-group';
import { largestGroup } from '../../domain/group-by';
import type { GroupDetails } from '../../domain/groups/group-input';
import type { ImportedDate } from '../../domain/imports/import-input';
import { importKey } from '../../domain/imports/import-key';
import { isHidden } from '../../domain/moderation/hiding';
import { Refusal } from '../../domain/refusal';
import { newMeeting, newSeries, type Making } from '../../domain/series/new-meeting';
import type { Series } from '../../domain/series/series';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { momentOf, timePastGap } from '../../domain/time/wall-clock';
import { allowedClub } from '../../platform/auth/authorise';
import { mustAwaitApproval } from '../../platform/auth/site-standing';
import { knownCity } from '../../platform/cities/find-cities';
import { buildQuery } from '../../platform/firestore/build-query';
import { newId } from '../../platform/firestore/new-id';
import { toSeries } from '../../platform/firestore/read-documents';
import { findSeries } from '../group-writer/read-series';
import { writeChanges } from '../group-writer/write-changes';
import type { GroupChange } from '../group-writer/write-state';
import { readPossibleTwins, twinOf } from './find-twins';
import type { Part, Progress } from './stored-import';

type Outcome = Pick<Progress, 'groupIds' | 'existing' | 'failed'>;

function detailsOf(date: ImportedDate): GroupDetails {
  const { key, series, calledOff, repeat, overflowOf, clubId, visibility, ...details } = date;
  return { ...details, time: timePastGap(details) };
}

function failure(
  { groupName, startDate }: ImportedDate,
  error: unknown,
): Outcome['failed'][number] {
  if (!(error instanceof Refusal)) throw error;
  return { groupName, startDate, reason: error.reason };
}

/** The club's series that this date carries on: the one it names, or that an earlier part or import made. */
async function findHome(
  db: Firestore,
  transaction: Transaction,
  clubId: string,
  { series: place, visibility = 'public' }: ImportedDate,
  mustWait: boolean,
) {
  if (!place) return null;
  const imported = buildQuery(db, QUERIES.importedSeries, {
    importKey: importKey(clubId, place.key),
  });
  const named = place.id ? await findSeries(db, transaction, place.id) : null;
  const stored = [named ?? [], (await transaction.get(imported)).docs.map(toSeries)].flat();
  // All dates of a series have one audience.
  const fits = (one: Series) =>
    one.clubId === clubId &&
    one.every === place.every &&
    askedVisibility(one) === visibility &&
    !(mustWait && one.visibility === 'public') &&
    !isHidden(one);
  return stored.find(fits) ?? null;
}

/** What most of a series' dates have in common, for those that are added later. */
function usualDetails(dates: ImportedDate[]): GroupDetails | undefined {
  return largestGroup(dates.map(detailsOf), (one) => JSON.stringify({ ...one, startDate: '' }))[0];
}

/** One more group, and its series with it if it has one. Throws a Refusal if the date will not do. */
function makeGroup(
  db: Firestore,
  date: ImportedDate,
  earlier: Series | null,
  { club, mustWait, ...maker }: Omit<Making, 'home'> & { club: Club; mustWait: boolean },
): { series: Series | null; after: GroupState } {
  const details = detailsOf(date);
  knownCity(details.cityId);
  const { visibility, awaitsApproval } =
    earlier ?? audienceFor(date.visibility ?? 'public', mustWait);
  const home = { club, visibility, awaitsApproval };
  if (!date.series) {
    const after = newGroup(newId(db), details, maker.owner, maker.now, undefined, home);
    return { series: null, after };
  }

  const { key, id, rhythmDate, ...rhythm } = date.series;
  const making = { ...maker, home };
  const series = earlier ?? {
    ...newSeries(newId(db), { ...rhythm, startDate: rhythmDate }, making),
    importKey: importKey(club.id, key),
  };
  return newMeeting(series, details, rhythmDate, making);
}

/** Writes those dates of a part that the club lacks. One that is refused does not stop the others. */
export async function addDates(
  db: Firestore,
  transaction: Transaction,
  clubId: string,
  { userId, dates }: Part,
  now: Date,
): Promise<Outcome> {
  const outcome: Outcome = { groupIds: [], existing: 0, failed: [] };
  // A club's groups show the club's name and picture, never their creator's.
  const owner = { uid: userId, name: '', photo: '' };
  let club: Club;
  try {
    club = await allowedClub(db, transaction, clubId, owner, 'create-group');
  } catch (error) {
    return { ...outcome, failed: dates.map((date) => failure(date, error)) };
  }

  const mustWait = await mustAwaitApproval(db, transaction, { ...owner, verified: true }, 'group');
  const sought = (date: ImportedDate) => ({ ...date, startsAt: momentOf(detailsOf(date)) });
  const groups = await readPossibleTwins(db, transaction, clubId, dates.map(sought));
  const stored = dates[0] ? await findHome(db, transaction, clubId, dates[0], mustWait) : null;

  let planned = stored;
  const changes: GroupChange[] = [];
  for (const date of dates) {
    if (twinOf(groups, clubId, sought(date))) {
      outcome.existing += 1;
      continue;
    }
    try {
      const { series, after } = makeGroup(db, date, planned, { club, mustWait, owner, now });
      const group = { ...after.group, importKey: importKey(clubId, date.key) };
      planned = series;
      groups.push(group);
      outcome.groupIds.push(group.id);
      changes.push({ before: null, after: { ...after, group }, unannounced: true });
    } catch (error) {
      outcome.failed.push(failure(date, error));
    }
  }
  if (changes.length === 0) return outcome;

  await writeChanges(db, transaction, changes, [], planned && { stored, planned }, now);
  const template = planned && !stored && usualDetails(dates);
  if (planned && template) transaction.set(db.doc(DOCUMENTS.template(planned.id)), template);
  return outcome;
}
