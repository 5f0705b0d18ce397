import { createHash } from 'node:crypto';

/** Tells one address from another without keeping it. */
export function hashAddress(address: string): string {
  return createHash('sha256').update(address.toLowerCase()).digest('hex').slice(0, 32);
}
