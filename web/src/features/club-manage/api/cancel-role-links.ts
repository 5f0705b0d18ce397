import { api } from '@/lib/api/client';

export async function cancelRoleLinks(id: string): Promise<void> {
  await api('DELETE /clubs/{id}/invitation-links', { params: { id } });
}
