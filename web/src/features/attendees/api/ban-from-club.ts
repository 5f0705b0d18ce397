import { api } from '@/lib/api/client';

export async function banFromClub(id: string, uid: string): Promise<void> {
  await api('PATCH /clubs/{id}/members/{uid}', { params: { id, uid }, body: { role: 'banned' } });
}
