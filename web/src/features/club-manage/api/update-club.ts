import { api, type BodyOf } from '@/lib/api/client';

export async function updateClub(id: string, body: BodyOf<'PATCH /clubs/{id}'>): Promise<void> {
  await api('PATCH /clubs/{id}', { params: { id }, body });
}
