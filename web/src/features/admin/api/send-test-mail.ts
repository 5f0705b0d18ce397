import { api } from '@/lib/api/client';

export async function sendTestMail(): Promise<void> {
  await api('POST /admin/test-mail');
}
