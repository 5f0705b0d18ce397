import { api, type BodyOf } from '@/lib/api/client';

export async function hideCase(
  id: string,
  body: BodyOf<'POST /admin/cases/{id}/hide'>,
): Promise<void> {
  await api('POST /admin/cases/{id}/hide', { params: { id }, body });
}
