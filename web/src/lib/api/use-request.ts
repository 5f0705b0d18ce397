import {
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseQueryOptions,
} from '@tanstack/react-query';
import { useRetryWhenOnline } from '@/lib/connection';
import type { Live } from '@/lib/live/use-live';

/** A query's result in the shape of a listener's, so that the same components show both. */
export function useAsLive<Value>(
  queryKey: QueryKey,
  { data, error }: { data: Value | undefined; error: Error | null },
): Live<Value> {
  const queryClient = useQueryClient();
  const retry = (): void => void queryClient.resetQueries({ queryKey, exact: true });
  useRetryWhenOnline(error !== null, retry);
  return { data: error ? undefined : data, error: error ?? undefined, retry };
}

/** Something that is asked for once, when it is first shown. */
export function useRequest<Value>(options: UseQueryOptions<Value>): Live<Value> {
  return useAsLive(options.queryKey, useQuery(options));
}
