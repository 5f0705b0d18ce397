import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

export function declineInvitation(
  token: string,
): Promise<ReplyOf<'POST /unsubscribe/club-invitations/{token}'>> {
  return api('POST /unsubscribe/club-invitations/{token}', { params: { token }, token: 'none' });
}
