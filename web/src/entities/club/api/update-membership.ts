import { api, type BodyOf } from '@/lib/api/client';

export async function updateMembership(
  id: string,
  uid: string,
  body: BodyOf<'PATCH /clubs/{id}/members/{uid}'>,
): Promise<void> {
  await api('PATCH /clubs/{id}/members/{uid}', { params: { id, uid }, body });
}
