import {
  GrpcStatus,
  type DocumentReference,
  type Timestamp,
  type WriteBatch,
} from 'firebase-admin/firestore';
import { errorCode } from '../firestore/errors';
import type { Job } from './job';

const TAKEN_OVER: readonly unknown[] = [GrpcStatus.FAILED_PRECONDITION, GrpcStatus.NOT_FOUND];

/**
 * Commits `writes` with a change to the job (null deletes it), provided that nobody else has
 * touched the job since this runner did. Resolves to false if someone has.
 */
export type RecordProgress = (change: Partial<Job> | null, writes?: WriteBatch) => Promise<boolean>;

export function holdJob(job: DocumentReference, seenAt: Timestamp): RecordProgress {
  let lastUpdateTime = seenAt;
  return async (change, writes = job.firestore.batch()) => {
    if (change) writes.update(job, change, { lastUpdateTime });
    else writes.delete(job, { lastUpdateTime });
    try {
      const results = await writes.commit();
      lastUpdateTime = results.at(-1)?.writeTime ?? lastUpdateTime;
      return true;
    } catch (error) {
      if (TAKEN_OVER.includes(errorCode(error))) return false;
      throw error;
    }
  };
}
