import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Job, NewJob } from './job';

/** A transaction or a batch. */
interface Writes {
  set: (document: DocumentReference, data: Job) => unknown;
}

/** Adds a job to the same commit as its cause. */
export function enqueue(
  db: Firestore,
  writes: Writes,
  { id, task }: NewJob,
  now: Date,
  runAt = now,
): void {
  writes.set(db.doc(DOCUMENTS.job(id)), {
    task,
    state: 'waiting',
    runAt,
    attempts: 0,
    lastError: null,
    createdAt: now,
  });
}
