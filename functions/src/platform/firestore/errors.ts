import { GrpcStatus } from 'firebase-admin/firestore';

const PASSING: readonly unknown[] = [
  GrpcStatus.ABORTED,
  GrpcStatus.CANCELLED,
  GrpcStatus.DEADLINE_EXCEEDED,
  GrpcStatus.INTERNAL,
  GrpcStatus.RESOURCE_EXHAUSTED,
  GrpcStatus.UNAVAILABLE,
  GrpcStatus.UNKNOWN,
];

/** The `code` that the Firebase SDKs put on their errors. */
export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** A transaction that lost its locks while it ran is reported as a bad argument. */
export function isClosedTransaction(error: unknown): boolean {
  return (
    errorCode(error) === GrpcStatus.INVALID_ARGUMENT &&
    /transaction (has expired|is invalid or closed)/i.test(String(error))
  );
}

/** Whether Firestore failed for a reason that trying again may get past. */
export function isTransientError(error: unknown): boolean {
  return PASSING.includes(errorCode(error)) || isClosedTransaction(error);
}
