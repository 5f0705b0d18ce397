import { logger } from 'firebase-functions/logger';
import { ENGLISH } from '../../domain/language/choose-language';
import { Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, MINUTE } from '../../domain/time/instant';
import type { Services } from '../services';
import { jobSchema, type Job, type JobTable, type Task } from './job';
import { holdJob } from './lease';
import { lastStepTime, LEASE_MS } from './time-limits';

/** With the pause doubling from a minute, these span about a day and a half. */
const MOST_ATTEMPTS = 12;

/** Mail servers quote the recipient in their errors, and logs must hold no address. */
export function describeError(error: unknown): string {
  if (error instanceof Refusal) return ENGLISH.say(error.reason);
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/\S+@\S+/g, '[address]').slice(0, 500);
}

function isDue({ state, runAt, createdAt }: Job, { now, realNow }: Services): boolean {
  if (runAt === null) return false;
  if (state === 'running') return runAt <= realNow();
  // A job made to run at once is due even if the clock of the instance that made it runs ahead.
  return runAt <= now() || runAt.getTime() === createdAt.getTime();
}

function nextStep(kinds: JobTable, task: Task) {
  const kind = kinds[task.kind];
  if (!kind) throw new Error(`This release has no job of the kind "${task.kind}".`);
  return kind(task);
}

/**
 * Runs a job if it is due and nobody holds it, and resolves to whether it did. Calling it twice, or
 * at once, does no harm.
 */
export async function runStoredJob(
  kinds: JobTable,
  services: Services,
  jobId: string,
  stopAt = lastStepTime(),
): Promise<boolean> {
  const { db, now, realNow } = services;
  const snapshot = await db.doc(DOCUMENTS.job(jobId)).get();
  if (!snapshot.updateTime) return false;
  const job = jobSchema.parse(snapshot.data());
  if (!isDue(job, services)) return false;
  // Before the lease: a job that this release cannot read waits, untouched, for one that can.
  nextStep(kinds, job.task);

  const record = holdJob(snapshot.ref, snapshot.updateTime);
  const lease = () => ({ state: 'running', runAt: addTime(realNow(), LEASE_MS) }) as const;
  // Counted before the work, so that a job which kills its process is set aside as well.
  let attempts = job.attempts + 1;
  if (!(await record({ ...lease(), attempts }))) return false;

  try {
    if (attempts > MOST_ATTEMPTS) throw new Error(job.lastError ?? 'Its process kept dying.');
    let task: Task | null = job.task;
    while (task && performance.now() < stopAt) {
      const writes = db.batch();
      task = await nextStep(kinds, task)(writes, services);
      if (!(await record(task && { ...lease(), task, attempts: 1 }, writes))) return true;
      attempts = 1;
    }
    if (task) await record({ state: 'waiting', runAt: now(), attempts: 0 });
  } catch (error) {
    const lastError = describeError(error);
    const report = { jobId, kind: job.task.kind, attempts, lastError };
    if (attempts >= MOST_ATTEMPTS) {
      logger.error('A job keeps failing and was set aside.', report);
      await record({ state: 'failed', runAt: null, lastError });
    } else {
      logger.warn('A job failed and will be tried again.', report);
      const runAt = addTime(now(), 2 ** (attempts - 1) * MINUTE);
      await record({ state: 'waiting', runAt, lastError });
    }
  }
  return true;
}
