import { useState } from 'react';
import { idempotencyKeys } from './idempotency-keys';

export type PostOnce<Body, Reply = unknown> = (body: Body) => Promise<Reply>;

/** Trying again after a failure makes no twin, while the same body after a success is a new one. */
export function usePostOnce<Body, Reply>(
  post: (request: { body: Body; headers: { 'idempotency-key': string } }) => Promise<Reply>,
): PostOnce<Body, Reply> {
  const [keyFor, setKeyFor] = useState(idempotencyKeys);
  return async (body) => {
    const reply = await post({ body, headers: { 'idempotency-key': keyFor(body) } });
    setKeyFor(idempotencyKeys);
    return reply;
  };
}
