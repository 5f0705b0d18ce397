import { LIMITS } from '../limits';

/** Whether going to it stays on this site. A browser reads `//host` and `/\host` as another. */
export function isSitePath(text: string): boolean {
  return text.length <= LIMITS.url && /^\/(?![/\\])[!-~]*$/.test(text);
}
