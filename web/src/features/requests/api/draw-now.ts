import { api } from '@/lib/api/client';

export async function drawNow(id: string): Promise<void> {
  await api('POST /groups/{id}/draw', { params: { id } });
}
