import { useInfiniteQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { filter, map, type Observable } from 'rxjs';
import type { Browsing } from '@domain/groups/browsing';
import type { Group } from '@domain/groups/group';
import { watchGroups } from '@/entities/group/api/watch-group';
import { useAsLive } from '@/lib/api/use-request';
import { switchMapOverlapping } from '@/lib/live/operators';
import { toPaged, type LoadedPages, type Paged } from '@/lib/live/pages';
import { useAsObservable } from '@/lib/live/use-as-observable';
import { combineLive, useLive, type Live } from '@/lib/live/use-live';
import { searchGroups, type Matches } from './search-groups';

function watchMatches(pages: Matches[]): Observable<LoadedPages<Group>> {
  const hasMore = pages.at(-1)?.after !== undefined;
  return watchGroups(pages.flatMap(({ ids }) => ids)).pipe(
    map((groups) => groups.filter(({ visibility }) => visibility === 'public')),
    map((items) => ({ items, pageCount: pages.length, hasMore })),
  );
}

/** The groups that a search finds, if there is one. They stay live; new matches take a new search. */
export function useMatches(
  { search, sort }: Browsing,
  initial?: LoadedPages<Group>,
): Live<Paged<Group>> {
  const key = search && `${sort} ${search}`;
  const queryKey = ['search', key];
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => searchGroups({ search, sort }, pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ after }) => after,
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
              switchMapOverlapping((loaded) => watchMatches(loaded)),
            ),
      [key, results],
    ),
    initial,
  );

  const wanted = (pages?.length ?? 1) + (query.isFetchingNextPage ? 1 : 0);
  function want(pageCount: number): void {
    if (pageCount > wanted) void query.fetchNextPage({ cancelRefetch: false });
  }
  return combineLive(groups.data && toPaged(groups.data, wanted, want), [found, groups]);
}
