import { keepPreviousData, useQueryClient, type QueryKey } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { ReplyOf } from '@contracts/operations';
import type { Club } from '@domain/clubs/club';
import { apiResponse } from '@/lib/api/client';
import { useRequestPages } from '@/lib/api/use-request-pages';
import { PAGE_SIZE, type Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';

export type RosterEntry = ReplyOf<'GET /clubs/{id}/members'>[number];

export const rosterKey = (clubId: string): QueryKey => ['roster', clubId];

function getRoster(id: string, search: string, after: string | undefined) {
  const query = { search: search || undefined, limit: PAGE_SIZE, after };
  return apiResponse('GET /clubs/{id}/members', { params: { id }, query });
}

/** The members with their attendance. It is asked for again when the club shows a change in them. */
export function useRoster(club: Club, search: string): Live<Paged<RosterEntry>> {
  const { id } = club;
  const queries = useQueryClient();
  const people = JSON.stringify([club.memberCount, club.organisers]);
  const shownFor = useRef(people);
  useEffect(() => {
    if (shownFor.current !== people) void queries.invalidateQueries({ queryKey: rosterKey(id) });
    shownFor.current = people;
  }, [people, queries, id]);

  return useRequestPages(
    [...rosterKey(id), search],
    (after) => getRoster(id, search, after),
    keepPreviousData,
  );
}
