import type { LinkRole } from '@domain/clubs/club-input';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import { errorCode } from '@/lib/failure';
import type { Live } from '@/lib/live/use-live';

/** The role that an invitation link offers; null if the link no longer works. */
export function useInvitation(id: string, token: string | null): Live<LinkRole | null> {
  return useRequest({
    queryKey: ['invitation', id, token],
    enabled: token !== null,
    queryFn: () =>
      api('GET /clubs/{id}/invitation-links/{token}', {
        params: { id, token: token ?? '' },
        token: 'none',
      }).then(
        ({ role }) => role,
        (error: unknown) => {
          if (errorCode(error) === 'not-found') return null;
          throw error;
        },
      ),
  });
}
