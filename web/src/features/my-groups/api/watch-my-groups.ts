import { combineLatest, distinctUntilChanged, map, of, type Observable } from 'rxjs';
import { groupSchema, LEADING, type Group } from '@domain/groups/group';
import { organisedBy } from '@domain/permissions';
import type { Rhythm, Series } from '@domain/series/series';
import { QUERIES } from '@domain/storage/queries';
import { watchGroups } from '@/entities/group/api/watch-group';
import { watchSeries } from '@/entities/series/api/watch-series';
import { byNearness } from '@/features/my-groups/by-nearness';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import { combineAll, ifDenied, switchMapOverlapping } from '@/lib/live/operators';
import { followItems, type Page } from '@/lib/live/pages';

const FIRST_DATES = 3;

export interface MoreDates {
  seriesId: string;
  shown: number;
  hidden: number;
}

export interface GroupRow {
  group: Group;
  every?: Rhythm;
  /** On the last row of a series that has more meetings than are shown. */
  more?: MoreDates;
}

/** How many meetings to show of each series, by its id, where more than the first are wanted. */
export type DatesWanted = Partial<Record<string, number>>;

/**
 * A club's groups, or else those that someone organises without one, latest first. A series shows
 * its nearest meetings, and more on demand.
 */
export function watchMyGroups(
  { uid, clubId }: { uid: string; clubId?: string },
  datesWanted: Observable<DatesWanted>,
): Observable<Page<GroupRow>> {
  function watchNearest(
    { id, every, meetings }: Series,
    listed: Group,
    shown: number,
  ): Observable<GroupRow[]> {
    const nearest = byNearness(meetings, listed.durationMinutes, new Date()).slice(0, shown);
    const hidden = meetings.length - nearest.length;
    const more = hidden > 0 ? { seriesId: id, shown, hidden } : undefined;
    return watchGroups(nearest.map((meeting) => meeting.id)).pipe(
      map((groups) =>
        groups.map((group) => ({ group, every, more: group === groups.at(-1) ? more : undefined })),
      ),
    );
  }

  function watchRows(group: Group): Observable<GroupRow[]> {
    const { seriesId } = group;
    if (seriesId === null) return of([{ group }]);
    const shown = datesWanted.pipe(
      map((wanted) => wanted[seriesId] ?? FIRST_DATES),
      distinctUntilChanged(),
    );
    // The refusal of a series that was just hidden can come before it leaves the list.
    return combineLatest([watchSeries(seriesId).pipe(ifDenied(null)), shown]).pipe(
      switchMapOverlapping(([series, count]) =>
        series ? watchNearest(series, group, count) : of([]),
      ),
    );
  }

  // One meeting of each series is listed, and stands for it.
  const mine = clubId
    ? queryOf(QUERIES.clubListedGroups, { clubId, hidden: false, listed: LEADING })
    : queryOf(QUERIES.myListedGroups, { ...organisedBy(uid), listed: LEADING });
  return followItems(watchPage(mine, groupSchema), (groups) =>
    combineAll(groups.map(watchRows)).pipe(map((rows) => rows.flat())),
  );
}
