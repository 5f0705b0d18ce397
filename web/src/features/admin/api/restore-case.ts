import { api } from '@/lib/api/client';

export async function restoreCase(id: string): Promise<void> {
  await api('POST /admin/cases/{id}/restore', { params: { id } });
}
