import type { PlainMessageId } from '@domain/language/messages';
import { phrase, type Phrase } from '@domain/language/phrase';
import { Refusal } from '@domain/refusal';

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

const CAUSES: Record<string, PlainMessageId> = {
  unreachable: 'failure.causes.unreachable',
  unavailable: 'failure.causes.unreachable',
  'permission-denied': 'failure.causes.denied',
  'auth/network-request-failed': 'failure.causes.unreachable',
  'auth/invalid-credential': 'failure.causes.wrongCredentials',
  'auth/wrong-password': 'failure.causes.wrongCredentials',
  'auth/user-not-found': 'failure.causes.wrongCredentials',
  'auth/invalid-email': 'failure.causes.invalidEmail',
  'auth/missing-email': 'failure.causes.missingEmail',
  'auth/missing-password': 'failure.causes.missingPassword',
  'auth/email-already-in-use': 'failure.causes.emailTaken',
  'auth/account-exists-with-different-credential': 'failure.causes.hasPassword',
  'auth/too-many-requests': 'failure.causes.tooManyAttempts',
  'auth/user-disabled': 'failure.causes.disabled',
  'auth/user-token-expired': 'failure.sessionEnded',
  'auth/popup-blocked': 'failure.causes.popupBlocked',
  'auth/popup-closed-by-user': 'failure.causes.popupClosed',
  'auth/user-mismatch': 'failure.causes.otherGoogleAccount',
  'auth/expired-action-code': 'failure.causes.staleLink',
  'auth/invalid-action-code': 'failure.causes.staleLink',
};

/** What happened and what to do about it, as a sentence for people. */
export function describeFailure(error: unknown): Phrase {
  if (error instanceof Refusal) return error.reason;
  return phrase(CAUSES[errorCode(error) ?? ''] ?? 'failure.unknown');
}

/** Whether the rules refused a listener. */
export function isDenied(error: unknown): boolean {
  return errorCode(error) === 'permission-denied';
}
