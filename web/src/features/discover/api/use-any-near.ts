import { isNarrowed, placeOf, type Filters } from '@domain/discover/filters';
import { useRequest } from '@/lib/api/use-request';
import { useFirstView } from '@/lib/first-view';
import { findDates, placeQuery } from './find-dates';

/** For filters that find nothing: whether their place has other dates. Undefined until known. */
export function useAnyNear(filters: Filters): boolean | undefined {
  const first = useFirstView()?.discover?.anyNear;
  const place = isNarrowed(filters) ? placeOf(filters) : null;
  const query = { ...placeQuery(place), limit: 1 };
  const { data, error } = useRequest<boolean>({
    queryKey: ['any near', query],
    async queryFn() {
      const { items, next } = await findDates(query);
      return items.length > 0 || next !== undefined;
    },
    initialData: first,
    enabled: place !== null,
    staleTime: Infinity,
  });
  if (!place) return false;
  // Dropping the filters is worth offering unless it is known to be of no use.
  return error ? true : data;
}
