import type { ReplyOf } from '@contracts/operations';
import { scopeQuery, type Scope } from '@/entities/series/scope-choice';
import { api } from '@/lib/api/client';

export function deleteGroup(id: string, scope: Scope): Promise<ReplyOf<'DELETE /groups/{id}'>> {
  return api('DELETE /groups/{id}', { params: { id }, query: scopeQuery(scope) });
}
