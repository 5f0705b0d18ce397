import type { Firestore } from 'firebase/firestore';
import { groupSchema, type Group } from '@domain/groups/group';
import { seriesSchema, type Rhythm, type Series } from '@domain/series/series';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { watchGroup } from '@/entities/group/api/watch-group';
import { byNearness } from '@/features/my-groups/by-nearness';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchDocument, watchPage } from '@/lib/firebase/watch';
import { chainPages, followItems, type Paged } from '@/lib/live/pages';
import { all, follow, just, map, type Source } from '@/lib/live/source';

const FIRST_DATES = 3;
const FURTHER_DATES = 12;

export interface GroupRow {
  group: Group;
  every?: Rhythm;
  /** On the last row of a series that has more meetings than are shown. */
  hidden?: { count: number; show: () => void };
}

/** An organiser's groups, latest first. A series shows its nearest meetings, and more on demand. */
export function watchMyGroups(firestore: Firestore, uid: string): Source<Paged<GroupRow>> {
  // Kept here, because a series is listened to afresh whenever it or its page changes.
  const shownOf = new Map<string, number>();

  const watchShown =
    (seriesId: string): Source<{ shown: number; show: () => void }> =>
    (emit) => {
      function showUpTo(shown: number): void {
        shownOf.set(seriesId, shown);
        emit({ shown, show: () => showUpTo(shown + FURTHER_DATES) });
      }
      showUpTo(shownOf.get(seriesId) ?? FIRST_DATES);
      return () => undefined;
    };

  const watchMeetings = ({ id, every, meetings }: Series, listed: Group): Source<GroupRow[]> =>
    follow(watchShown(id), ({ shown, show }) => {
      const nearest = byNearness(meetings, listed.durationMinutes, new Date()).slice(0, shown);
      const count = meetings.length - nearest.length;
      return map(all(nearest.map((meeting) => watchGroup(firestore, meeting.id))), (groups) =>
        groups
          .filter((group) => group !== null)
          .map((group) => ({
            group,
            every,
            ...(count > 0 && group === groups.at(-1) && { hidden: { count, show } }),
          })),
      );
    });

  function watchRows(group: Group): Source<GroupRow[]> {
    if (group.seriesId === null) return just([{ group }]);
    const stored = watchDocument(firestore, DOCUMENTS.series(group.seriesId), seriesSchema);
    return follow(stored, (series) => (series ? watchMeetings(series, group) : just([])));
  }

  // One meeting of each series is listed, and stands for it.
  const mine = buildQuery(firestore, QUERIES.myListedGroups, { organiserIds: uid, listed: true });
  const pages = followItems(watchPage(mine, groupSchema), (groups) =>
    map(all(groups.map(watchRows)), (rows) => rows.flat()),
  );
  return chainPages(pages);
}
