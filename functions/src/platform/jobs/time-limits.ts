import { MINUTE } from '../../domain/time/instant';

/** The time limit of a function that runs jobs. */
export const JOB_SECONDS = 300;
/** Longer than any one step can take, a mail server's time-outs included. */
export const LEASE_MS = 2 * MINUTE;

/** The latest time at which a function that starts now can begin a step and surely finish it. */
export function lastStepTime(): number {
  return performance.now() + JOB_SECONDS * 1_000 - LEASE_MS;
}
