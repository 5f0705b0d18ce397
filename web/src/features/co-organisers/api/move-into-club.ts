import { api } from '@/lib/api/client';

/** Moves a group, or its whole series. Repeating it changes nothing. */
export async function moveIntoClub(id: string, clubId: string): Promise<void> {
  await api('PATCH /groups/{id}', { params: { id }, body: { clubId } });
}
