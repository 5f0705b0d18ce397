import { useInfiniteQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { filter, map, type Observable } from 'rxjs';
import type { Group } from '@domain/groups/group';
import type { Page } from '@domain/storage/paging';
import { useAsLive } from '@/lib/api/use-request';
import { switchMapOverlapping } from '@/lib/live/operators';
import { toPaged, type LoadedPages, type Paged } from '@/lib/live/pages';
import { useAsObservable } from '@/lib/live/use-as-observable';
import { combineLive, useLive, type Live } from '@/lib/live/use-live';
import { watchGroups } from './watch-group';

type WithGroup<Hit> = Hit & { group: Group };

interface Search<Hit> {
  /** Names the search; empty for none. While it stays, so does what is on show. */
  key: string;
  /** What else the results depend on. A change asks again. */
  variant?: string;
  readPage: (after: string | undefined) => Promise<Page<Hit>>;
  /** The first page as the server rendered it, which is not asked for again. */
  first?: Page<WithGroup<Hit>>;
}

function watchHits<Hit extends { id: string }>(
  pages: Page<Hit>[],
): Observable<LoadedPages<WithGroup<Hit>>> {
  // A group that was moved between two requests may be on both pages.
  const hits = new Map(pages.flatMap(({ items }) => items).map((hit) => [hit.id, hit]));
  const withHit = (group: Group) => {
    const hit = hits.get(group.id);
    return hit && group.visibility === 'public' ? [{ ...hit, group }] : [];
  };
  const hasMore = pages.at(-1)?.next !== undefined;
  return watchGroups([...hits.keys()]).pipe(
    map((groups) => ({ items: groups.flatMap(withHit), pageCount: pages.length, hasMore })),
  );
}

/** The public groups that the API finds. They stay live; new matches take a new search. */
export function useFoundGroups<Hit extends { id: string }>(
  search: Search<Hit>,
): Live<Paged<WithGroup<Hit>>> {
  const { key, variant, readPage, first } = search;
  const queryKey = ['search', key, variant];
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => readPage(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    initialData: first && { pages: [first], pageParams: [undefined] },
    staleTime: Infinity,
    enabled: key !== '',
  });
  const found = useAsLive(queryKey, query);
  const pages = found.data?.pages;

  // One listener for each search, so that a further page leaves the earlier ones open and on show.
  const results = useAsObservable(useMemo(() => ({ key, pages }), [key, pages]));
  const groups = useLive(
    useMemo(
      () =>
        key === ''
          ? null
          : results.pipe(
              map((result) => result.key === key && result.pages),
              filter(Boolean),
              switchMapOverlapping((loaded) => watchHits(loaded)),
            ),
      [key, results],
    ),
    first && { items: first.items, pageCount: 1, hasMore: first.next !== undefined },
  );

  const wanted = (pages?.length ?? 1) + (query.isFetchingNextPage ? 1 : 0);
  function want(pageCount: number): void {
    if (pageCount > wanted) void query.fetchNextPage({ cancelRefetch: false });
  }
  return combineLive(groups.data && toPaged(groups.data, wanted, want), [found, groups]);
}
