import { api } from '@/lib/api/client';

export async function setMailLanguage(locale: string, unlessSet = false): Promise<void> {
  await api('POST /me/language', { body: { locale, unlessSet } });
}
