import { api } from '@/lib/api/client';

export async function approve(userId: string): Promise<void> {
  await api('POST /admin/approvals/{userId}', { params: { userId } });
}
