import { useQueryClient } from '@tanstack/react-query';

/** The start of the key of each of the operator's requests. */
export const ADMIN = 'admin';

/** Asks again for all that is on show, since one action can change several lists. */
export function useRefresh(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: [ADMIN] });
}
