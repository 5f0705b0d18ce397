import { Refusal } from '@domain/refusal';
import { failureWording } from '@/wording/failure';

/** A request that got no answer. */
export class Unreachable extends Error {
  override readonly name = 'Unreachable';
  readonly code = 'unreachable';
}

/** The code of an error from Firebase or the API, such as `auth/invalid-credential`. */
export function errorCode(error: unknown): string | undefined {
  const coded = error instanceof Error && 'code' in error;
  return coded && typeof error.code === 'string' ? error.code : undefined;
}

/** What happened and what to do about it, as a sentence for people. */
export function describeFailure(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return failureWording.byCode[errorCode(error) ?? ''] ?? failureWording.unknown;
}
