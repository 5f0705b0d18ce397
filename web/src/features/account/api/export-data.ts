import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';

export function exportData(): Promise<ReplyOf<'GET /me/export'>> {
  return api('GET /me/export');
}
