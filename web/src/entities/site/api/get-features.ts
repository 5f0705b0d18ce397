import { use } from 'react';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import { FirstViewContext } from '@/lib/first-view';

/** Whether this site sends mail; undefined until known. What needs mail is not offered without. */
export function useMailEnabled(): boolean | undefined {
  const rendered = use(FirstViewContext)?.mail;
  const { data, error } = useRequest({
    queryKey: ['features'],
    queryFn: () => api('GET /features', { token: 'none' }),
    enabled: rendered === undefined,
  });
  // Most sites do, and one lost request should not hide what needs it.
  return rendered ?? (error ? true : data?.mail);
}
