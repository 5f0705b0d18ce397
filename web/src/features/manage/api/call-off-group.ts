import type { ReplyOf } from '@contracts/operations';
import { scopeQuery, type Scope } from '@/entities/series/scope-choice';
import { api, type BodyOf } from '@/lib/api/client';

export function callOffGroup(
  id: string,
  scope: Scope,
  body: BodyOf<'POST /groups/{id}/call-off'>,
): Promise<ReplyOf<'POST /groups/{id}/call-off'>> {
  return api('POST /groups/{id}/call-off', { params: { id }, query: scopeQuery(scope), body });
}
