import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

export function stopLinks(token: string): Promise<ReplyOf<'POST /stop-links/{token}'>> {
  return api('POST /stop-links/{token}', { params: { token }, token: 'none' });
}
