import { api } from '@/lib/api/client';

export async function deleteMessage(id: string, messageId: string): Promise<void> {
  await api('DELETE /groups/{id}/messages/{messageId}', { params: { id, messageId } });
}
