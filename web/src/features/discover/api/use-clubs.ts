import type { Club } from '@domain/clubs/club';
import { areaOf, type Filters } from '@domain/discover/filters';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import { useFirstView } from '@/lib/first-view';
import type { Live } from '@/lib/live/use-live';
import { areaQuery } from './find-dates';

export type FoundClub = Pick<Club, 'id' | 'name' | 'imageUrl' | 'cityName' | 'memberCount'>;

/** The clubs that match the words, and none without words. */
export function useClubs(filters: Filters): Live<FoundClub[]> {
  const first = useFirstView()?.discover?.clubs;
  const query = { ...areaQuery(areaOf(filters)), q: filters.q };
  return useRequest<FoundClub[]>({
    queryKey: ['found clubs', query],
    async queryFn() {
      const clubs = await api('GET /discover/clubs', { query, token: 'optional' });
      return clubs.map(({ _id, ...club }) => ({ ...club, id: _id }));
    },
    initialData: filters.q ? first : [],
    enabled: filters.q !== '',
    staleTime: Infinity,
  });
}
