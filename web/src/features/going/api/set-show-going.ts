import { api } from '@/lib/api/client';

export async function setShowGoing(id: string, showGoing: boolean): Promise<void> {
  await api('PATCH /groups/{id}', { params: { id }, body: { showGoing } });
}
