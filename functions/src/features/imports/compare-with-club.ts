import type { Firestore } from 'firebase-admin/firestore';
import type { Group } from '../../domain/groups/group';
import type { PreviewRow } from '../../domain/imports/preview-row';
import { LIMITS } from '../../domain/limits';
import type { Series } from '../../domain/series/series';
import { QUERIES } from '../../domain/storage/queries';
import { DAY } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import { readSeriesOf, toGroup } from '../../platform/firestore/read-documents';
import { AT_ONCE, readPossibleTwins, twinOf } from './find-twins';

type Known = Pick<Group, 'id' | 'startsAt'>;

/** What a club has of one row. */
export interface Comparison {
  twin?: Known | undefined;
  /** Perhaps the same date, after a change here or in the old calendar. */
  similar?: Known | undefined;
  /** The series that has the twins of its other dates. */
  seriesId?: string | undefined;
}

/** Nearer than half a beat, or for a single date than half a day. */
const NEAR_DAYS = { once: 0.5, week: 3.5, fortnight: 7, month: 14 };

async function readNamesakes(db: Firestore, clubId: string, rows: PreviewRow[], now: Date) {
  const names = [...new Set(rows.map(({ details }) => details.groupName))];
  const found: Group[] = [];
  for (let at = 0; at < names.length && found.length < LIMITS.importDates; at += AT_ONCE) {
    const values = { clubId, groupName: names.slice(at, at + AT_ONCE), startsAt: now };
    const query = buildQuery(db, QUERIES.clubDatesNamed, values).limit(LIMITS.importDates);
    found.push(...(await query.get()).docs.map(toGroup));
  }
  return found;
}

/** One comparison for each row. A group stands for one row at most. */
export async function compareWithClub(
  db: Firestore,
  clubId: string,
  rows: PreviewRow[],
  now: Date,
): Promise<Comparison[]> {
  const sought = rows.map((row) => ({ ...row.details, ...row }));
  const possible = await readPossibleTwins(db, null, clubId, sought);
  const twins = sought.map((date) => twinOf(possible, clubId, date));
  const found = twins.flatMap((twin) => twin ?? []);
  const [series, namesakes] = await Promise.all([
    readSeriesOf(db, found),
    readNamesakes(
      db,
      clubId,
      rows.filter((_, at) => !twins[at]),
      now,
    ),
  ]);
  const homes = new Map<string | undefined, Series>();
  for (const [at, row] of rows.entries()) {
    const home = series.get(twins[at]?.seriesId ?? null);
    if (row.series && home) homes.set(row.series.key, home);
  }

  const taken = new Set(found.map(({ id }) => id));
  return rows.map(({ series: place, startsAt, details, calledOff }, at) => {
    const [twin, home] = [twins[at], homes.get(place?.key)];
    if (twin || calledOff || !startsAt) return { twin };
    const near = NEAR_DAYS[place?.every ?? 'once'] * DAY;
    const similar = [
      ...(home?.meetings ?? []),
      ...namesakes.filter(({ groupName }) => groupName === details.groupName),
    ].find((one) => !taken.has(one.id) && Math.abs(+one.startsAt - +startsAt) < near);
    if (similar) taken.add(similar.id);
    return { similar, seriesId: home?.id };
  });
}
