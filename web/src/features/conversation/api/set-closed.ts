import { api } from '@/lib/api/client';

export async function setClosed(id: string, conversationClosed: boolean): Promise<void> {
  await api('PATCH /groups/{id}', { params: { id }, body: { conversationClosed } });
}
