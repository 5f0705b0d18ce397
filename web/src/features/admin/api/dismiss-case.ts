import { api } from '@/lib/api/client';

export async function dismissCase(id: string): Promise<void> {
  await api('POST /admin/cases/{id}/dismiss', { params: { id } });
}
