import { isNarrowed, areaOf, type Filters } from '@domain/discover/filters';
import { useRequest } from '@/lib/api/use-request';
import { useFirstView } from '@/lib/first-view';
import { findDates, areaQuery } from './find-dates';

/** For filters that find nothing: whether their area has other dates. Undefined until known. */
export function useAnyNear(filters: Filters): boolean | undefined {
  const first = useFirstView()?.discover?.anyNear;
  const area = isNarrowed(filters) ? areaOf(filters) : null;
  const query = { ...areaQuery(area), limit: 1 };
  const { data, error } = useRequest<boolean>({
    queryKey: ['any near', query],
    async queryFn() {
      const { items, next } = await findDates(query);
      return items.length > 0 || next !== undefined;
    },
    initialData: first,
    enabled: area !== null,
    staleTime: Infinity,
  });
  if (!area) return false;
  // Dropping the filters is worth offering unless it is known to be of no use.
  return error ? true : data;
}
