import { MINUTE } from '@domain/time/instant';
import type { Health } from './api/get-health';

/** The sweep runs every five minutes, and one missed run is no cause for alarm. */
const PATIENCE = 12 * MINUTE;

const isOverdue = (since: string, now: string) => Date.parse(now) - Date.parse(since) > PATIENCE;

export function sweepState({
  sweptAt,
  now,
}: Pick<Health, 'sweptAt' | 'now'>): 'good' | 'late' | 'never' {
  if (!sweptAt) return 'never';
  return isOverdue(sweptAt, now) ? 'late' : 'good';
}

export function queueState({
  oldestJob,
  failingJobs,
  now,
}: Pick<Health, 'oldestJob' | 'failingJobs' | 'now'>): 'empty' | 'moving' | 'stuck' | 'failing' {
  if (oldestJob && isOverdue(oldestJob.since, now)) return 'stuck';
  if (failingJobs > 0) return 'failing';
  return oldestJob ? 'moving' : 'empty';
}

export type MailState = 'off' | 'untested' | 'sending' | 'sent' | 'failed' | 'failing';

/** A test that once arrived does not outweigh mail that is failing now. */
export function mailState({ notices, lastError, test }: Health['mail']): MailState {
  if (!notices) return 'off';
  if (test && test.state !== 'sent') return test.state;
  if (lastError !== null) return 'failing';
  return test ? 'sent' : 'untested';
}
