import { expect, it } from 'vitest';
import { idempotencyKeys } from './idempotency-keys';

it('keeps the key of a payload, and changes it with the payload or the form', () => {
  const keyFor = idempotencyKeys();
  const key = keyFor({ maxMembers: 2 });
  expect(keyFor({ maxMembers: 3 })).not.toBe(key);
  expect(keyFor({ maxMembers: 2 })).toBe(key);
  expect(idempotencyKeys()({ maxMembers: 2 })).not.toBe(key);
});
