import type { QueryKey } from '@tanstack/react-query';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';
import { createInvitationLink } from './create-invitation-link';

export const memberLinkKey = (clubId: string): QueryKey => ['member-link', clubId];

/** The link that lets people in as members. Asking for it makes one if there is none. */
export function useMemberLink(clubId: string, wanted = true): Live<string> {
  return useRequest({
    queryKey: memberLinkKey(clubId),
    enabled: wanted,
    queryFn: () => createInvitationLink(clubId, { role: 'member' }),
  });
}
