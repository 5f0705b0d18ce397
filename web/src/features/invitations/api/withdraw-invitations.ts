import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

export function withdrawInvitations(
  id: string,
): Promise<ReplyOf<'DELETE /clubs/{id}/invitations'>> {
  return api('DELETE /clubs/{id}/invitations', { params: { id } });
}
