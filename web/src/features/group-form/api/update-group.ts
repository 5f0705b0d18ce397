import type { ReplyOf } from '@contracts/operations';
import { scopeQuery, type Scope } from '@/entities/series/scope-choice';
import { api, type BodyOf } from '@/lib/api/client';

/** With `resetsExceptions`, later dates that were moved by hand move too. */
export function updateGroup(
  id: string,
  body: BodyOf<'PATCH /groups/{id}'>,
  { scope, resetsExceptions }: { scope: Scope; resetsExceptions: boolean },
): Promise<ReplyOf<'PATCH /groups/{id}'>> {
  return api('PATCH /groups/{id}', {
    params: { id },
    query: { ...scopeQuery(scope), exceptions: resetsExceptions ? 'reset' : undefined },
    body,
  });
}
