import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';

/** Whether this site sends mail; undefined until known. What needs mail is not offered without. */
export function useMailEnabled(): boolean | undefined {
  const { data, error } = useRequest({
    queryKey: ['features'],
    queryFn: () => api('GET /features', { token: 'none' }),
  });
  // Most sites do, and one lost request should not hide what needs it.
  return error ? true : data?.mail;
}
