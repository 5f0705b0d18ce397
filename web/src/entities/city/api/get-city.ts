import type { City } from '@domain/cities/city';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';

function getCity(id: string): Promise<City> {
  return api('GET /cities/{id}', { params: { id }, token: 'none' });
}

/** Without an id it asks for nothing, and has no data. */
export function useCity(id: string | null | undefined): Live<City> {
  return useRequest({
    queryKey: ['city', id],
    queryFn: () => getCity(id ?? ''),
    enabled: Boolean(id),
    staleTime: Infinity,
  });
}
