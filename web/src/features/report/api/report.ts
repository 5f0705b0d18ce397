import { useState } from 'react';
import { api, type BodyOf } from '@/lib/api/client';
import { idempotencyKeys } from '@/lib/api/idempotency-keys';

export type Target =
  | { kind: 'group' | 'club' | 'picture'; id: string }
  | { kind: 'message'; groupId: string; id: string };

type Body = BodyOf<'POST /groups/{id}/reports'>;

const ROUTES = {
  group: 'POST /groups/{id}/reports',
  club: 'POST /clubs/{id}/reports',
  picture: 'POST /pictures/{id}/reports',
} as const;

/** Trying again after a failure makes no twin. */
export function useReport(): (target: Target, body: Body) => Promise<unknown> {
  const [keyFor] = useState(idempotencyKeys);
  return (target, body) => {
    const request = { body, headers: { 'idempotency-key': keyFor({ target, body }) } };
    return target.kind === 'message'
      ? api('POST /groups/{id}/messages/{messageId}/reports', {
          params: { id: target.groupId, messageId: target.id },
          ...request,
        })
      : api(ROUTES[target.kind], { params: { id: target.id }, ...request });
  };
}
