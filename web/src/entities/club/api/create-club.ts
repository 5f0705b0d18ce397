import { useState } from 'react';
import { api, type BodyOf } from '@/lib/api/client';
import { idempotencyKeys } from '@/lib/api/idempotency-keys';

/** Gives the new club's id. Trying again after a failure makes no twin. */
export function useCreateClub(): (body: BodyOf<'POST /clubs'>) => Promise<string> {
  const [keyFor] = useState(idempotencyKeys);
  return async (body) => {
    const headers = { 'idempotency-key': keyFor(body) };
    return (await api('POST /clubs', { body, headers })).insertedId;
  };
}
