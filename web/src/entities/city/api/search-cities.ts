import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { City } from '@domain/cities/city';
import { api } from '@/lib/api/client';
import { useSettled } from '@/lib/use-settled';

const PAUSE_MS = 150;

export function searchCities(q: string): Promise<City[]> {
  return api('GET /cities', { query: { q }, token: 'none' });
}

export interface CitySearch {
  /** While loading, those of the text before, so that the list does not blink at each letter. */
  cities: City[];
  status: 'idle' | 'loading' | 'done' | 'failed';
}

/** The cities for a text that is being typed, asked for at each pause. */
export function useCitySearch(text: string): CitySearch {
  const asked = useSettled(text, PAUSE_MS);
  const { data, isError, isFetching } = useQuery({
    queryKey: ['cities', asked],
    queryFn: () => (asked ? searchCities(asked) : []),
    placeholderData: keepPreviousData,
    enabled: text !== '',
  });
  if (text === '') return { cities: [], status: 'idle' };
  if (asked !== text || isFetching) return { cities: data ?? [], status: 'loading' };
  return isError ? { cities: [], status: 'failed' } : { cities: data ?? [], status: 'done' };
}
