import { useInfiniteQuery, type keepPreviousData, type QueryKey } from '@tanstack/react-query';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { nextCursor } from './next-cursor';
import { useAsLive } from './use-request';

type PageResponse<Item> = Pick<Response, 'headers'> & { json: () => Promise<Item[]> };

/** A list that the API gives in pages. It is asked for again on coming back to the tab. */
export function useRequestPages<Item>(
  queryKey: QueryKey,
  getPage: (after: string | undefined) => Promise<PageResponse<Item>>,
  placeholderData?: typeof keepPreviousData,
): Live<Paged<Item>> {
  const query = useInfiniteQuery({
    queryKey,
    async queryFn({ pageParam }) {
      const response = await getPage(pageParam);
      return { items: await response.json(), after: nextCursor(response.headers) };
    },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ after }) => after,
    placeholderData,
    refetchOnWindowFocus: true,
  });
  const { data, ...state } = useAsLive(queryKey, query);
  return {
    ...state,
    data: data && {
      items: data.pages.flatMap(({ items }) => items),
      showMore: query.hasNextPage ? () => void query.fetchNextPage({ cancelRefetch: false }) : null,
      loadingMore: query.isFetchingNextPage,
    },
  };
}
