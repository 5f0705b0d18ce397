import { limit, query, startAfter, type Query } from 'firebase/firestore';
import { groupSchema, type Group } from '@domain/group';
import { watchSnapshots } from '@/lib/firebase/watch-snapshots';
import { PAGE_SIZE, type Page } from '@/lib/live/pages';
import { map, type Source } from '@/lib/live/source';

const SMALLEST_PAGE = 3;

const isFirstOfSeries = ({ seriesId }: Group, index: number, groups: Group[]): boolean =>
  seriesId === null || seriesId !== groups[index - 1]?.seriesId;

/**
 * Pages of groups ordered by `createdAt`, with one meeting standing for each series. A series'
 * meetings share that moment, so a page that ends among them is followed by one that skips the
 * rest. Pages start small and double, so that what is read in vain stays below what is shown.
 */
export function watchOnePerSeries(
  groups: Query,
  rest = groups,
  size = SMALLEST_PAGE,
): Source<Page<Group>> {
  return map(watchSnapshots(query(rest, limit(size))), ({ docs }) => {
    const read = docs.map((each) => groupSchema.parse({ ...each.data(), id: each.id }));
    const items = read.filter(isFirstOfSeries);
    const last = read[size - 1];
    if (!last) return { items, next: null };

    const cursor = startAfter(last.seriesId ? last.createdAt : docs[size - 1]);
    const nextSize = last.seriesId ? SMALLEST_PAGE : Math.min(size * 2, PAGE_SIZE);
    const source = watchOnePerSeries(groups, query(groups, cursor), nextSize);
    return { items, next: { key: last.seriesId ?? last.id, source } };
  });
}
