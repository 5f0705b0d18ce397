import { api } from '@/lib/api/client';

/** Has a series keep so many dates to come by itself. 0 stops that. */
export async function setKeepAhead(id: string, keepAhead: number): Promise<void> {
  await api('PATCH /series/{id}', { params: { id }, body: { keepAhead } });
}
