import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

export function unsubscribe(token: string): Promise<ReplyOf<'POST /unsubscribe/{token}'>> {
  return api('POST /unsubscribe/{token}', { params: { token }, token: 'none' });
}
