import { useState } from 'react';
import { idempotencyKeys } from './idempotency-keys';
import { useApi } from './use-api';

/** Trying again after a failure makes no twin, while the same body after a success is a new one. */
export function usePostOnce(path: string): (body: unknown) => Promise<void> {
  const api = useApi();
  const [keyFor, setKeyFor] = useState(idempotencyKeys);
  return async (body) => {
    await api('POST', path, { body, headers: { 'Idempotency-Key': keyFor(body) } });
    setKeyFor(idempotencyKeys);
  };
}
