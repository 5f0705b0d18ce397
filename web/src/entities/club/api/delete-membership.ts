import { api } from '@/lib/api/client';

/** Leaves, withdraws, declines, removes or lifts a ban, according to whose it is and their role. */
export async function deleteMembership(id: string, uid: string): Promise<void> {
  await api('DELETE /clubs/{id}/members/{uid}', { params: { id, uid } });
}
