import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

export function stopInvitations(
  token: string,
): Promise<ReplyOf<'POST /unsubscribe/invitations/{token}'>> {
  return api('POST /unsubscribe/invitations/{token}', { params: { token }, token: 'none' });
}
