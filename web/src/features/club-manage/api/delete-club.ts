import { api } from '@/lib/api/client';

export async function deleteClub(id: string): Promise<void> {
  await api('DELETE /clubs/{id}', { params: { id } });
}
