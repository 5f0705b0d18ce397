import type { ClubRole } from '@domain/clubs/membership';
import { api } from '@/lib/api/client';

/** Gives the role that the caller has afterwards. */
export async function joinClub(id: string, invitation?: string): Promise<ClubRole> {
  return (await api('POST /clubs/{id}/members', { params: { id }, body: { invitation } })).role;
}
