import { api, type BodyOf } from '@/lib/api/client';

/** The link's address. For members it is the same until reset; for a role it is a new one. */
export async function createInvitationLink(
  id: string,
  body: BodyOf<'POST /clubs/{id}/invitation-links'>,
): Promise<string> {
  return (await api('POST /clubs/{id}/invitation-links', { params: { id }, body })).url;
}
