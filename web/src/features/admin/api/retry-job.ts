import { api } from '@/lib/api/client';

export async function retryJob(id: string): Promise<void> {
  await api('POST /admin/jobs/{id}/retry', { params: { id } });
}
