import type { QueryKey } from '@tanstack/react-query';
import { createInvitationLink } from '@/entities/club/api/create-invitation-link';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';

export const memberLinkKey = (clubId: string): QueryKey => ['member-link', clubId];

/** The link that lets people in as members. Asking for it makes one if there is none. */
export function useMemberLink(clubId: string): Live<string> {
  return useRequest({
    queryKey: memberLinkKey(clubId),
    queryFn: () => createInvitationLink(clubId, { role: 'member' }),
  });
}
