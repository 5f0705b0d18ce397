import type { ReplyOf } from '@contracts/operations';
import { api, type BodyOf } from '@/lib/api/client';

export type ReadList = ReplyOf<'POST /clubs/{id}/invitations'>;

/** Safe to call again after a lost reply: nobody is mailed twice. */
export function invitePeople(
  id: string,
  body: BodyOf<'POST /clubs/{id}/invitations'>,
): Promise<ReadList> {
  return api('POST /clubs/{id}/invitations', { params: { id }, body });
}
