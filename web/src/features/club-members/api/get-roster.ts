import { keepPreviousData, useInfiniteQuery, type QueryKey } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { ReplyOf } from '@contracts/operations';
import type { Club } from '@domain/clubs/club';
import { apiResponse } from '@/lib/api/client';
import { nextCursor } from '@/lib/api/next-cursor';
import { useAsLive } from '@/lib/api/use-request';
import { PAGE_SIZE, type Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';

export type RosterEntry = ReplyOf<'GET /clubs/{id}/members'>[number];

export const rosterKey = (clubId: string): QueryKey => ['roster', clubId];

async function getRoster(id: string, search: string, after: string | undefined) {
  const query = { search: search || undefined, limit: PAGE_SIZE, after };
  const response = await apiResponse('GET /clubs/{id}/members', { params: { id }, query });
  return { items: await response.json(), after: nextCursor(response.headers) };
}

/** The members with their attendance. It is asked for again when the club shows a change in them. */
export function useRoster(club: Club, search: string): Live<Paged<RosterEntry>> {
  const queryKey = [...rosterKey(club.id), search];
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => getRoster(club.id, search, pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ after }) => after,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: true,
  });
  const { refetch } = query;
  const people = JSON.stringify([club.memberCount, club.organisers]);
  const shownFor = useRef(people);
  useEffect(() => {
    if (shownFor.current !== people) void refetch();
    shownFor.current = people;
  }, [people, refetch]);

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
