import type { DocumentSnapshot, Firestore } from 'firebase-admin/firestore';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import { Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { jobSchema, type Job } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { writeLog, type OperatorId } from '../moderation/log';

export interface FailingJob extends Job {
  id: string;
  state: 'waiting' | 'failed';
  lastError: string;
}

/** Null unless its last try failed, and it has not been taken up or got any further since. */
export function toFailingJob(stored: DocumentSnapshot | undefined): FailingJob | null {
  if (!stored?.exists) return null;
  const { state, lastError, ...job } = jobSchema.parse(stored.data());
  if (state === 'running' || lastError === null || job.attempts === 0) return null;
  return { ...job, id: stored.id, state, lastError };
}

/** Those that are being tried again, then those that were set aside: the latest of each. */
export async function listFailingJobs(db: Firestore): Promise<FailingJob[]> {
  // Apart, so that old failures cannot crowd out new ones.
  const found = await Promise.all([
    buildQuery(db, QUERIES.triedJobs, { state: 'waiting', attempts: 0 })
      .limit(LIMITS.jobsShown)
      .get(),
    buildQuery(db, QUERIES.jobsInState, { state: 'failed' }).limit(LIMITS.jobsShown).get(),
  ]);
  return found.flatMap(({ docs }) => docs.flatMap((stored) => toFailingJob(stored) ?? []));
}

/** Lets the next sweep try a job again. Resolves to false if it is running or due already. */
export function retryJob(services: Services, operatorId: OperatorId, id: string): Promise<boolean> {
  const { db, now } = services;
  return inTransaction(db, async (transaction) => {
    const isId = /^(?!__)[\w-]{1,500}$/.test(id);
    const stored = isId ? await transaction.get(db.doc(DOCUMENTS.job(id))) : null;
    if (!stored?.exists) throw new Refusal('not-found', phrase('refusals.operator.noJob', { id }));
    const { state, runAt, attempts, task } = jobSchema.parse(stored.data());
    if (state === 'running' || (runAt && runAt <= now())) return false;
    // Not from 0, as it counts as failing until it has got further.
    const tries = state === 'failed' ? 1 : attempts;
    transaction.update(stored.ref, { state: 'waiting', runAt: now(), attempts: tries });
    writeLog(services, transaction, { action: 'retry', operatorId, title: task.kind });
    return true;
  });
}
