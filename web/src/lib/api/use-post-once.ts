import { useState } from 'react';
import { idempotencyKeys } from './idempotency-keys';

export type PostOnce<Body> = (body: Body) => Promise<void>;

/** Trying again after a failure makes no twin, while the same body after a success is a new one. */
export function usePostOnce<Body>(
  post: (request: { body: Body; headers: { 'idempotency-key': string } }) => Promise<unknown>,
): PostOnce<Body> {
  const [keyFor, setKeyFor] = useState(idempotencyKeys);
  return async (body) => {
    await post({ body, headers: { 'idempotency-key': keyFor(body) } });
    setKeyFor(idempotencyKeys);
  };
}
