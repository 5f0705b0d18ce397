import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { phrase } from '../../domain/language/phrase';
import type { GeneralContent } from '../../domain/notices/general-notice';
import { endOfPeriod, MINUTE } from '../../domain/time/instant';
import { enqueue } from '../../platform/jobs/enqueue';
import { notifyJob, type Audience } from './notify';

/** All that arrives within one such period makes one notice, which caps the operators' mail. */
const PERIOD_MS = 30 * MINUTE;

const OPERATORS: Audience = { query: 'operators', parent: '', values: { operator: true } };

/** Tells the operators that something has been sent for approval. It quotes nothing of it. */
export function askForApproval(db: Firestore, transaction: Transaction, now: Date): void {
  const content: GeneralContent = {
    path: '/admin/publishing',
    topic: 'organising',
    title: phrase('operatorNotice.toApprove.title'),
    lines: [phrase('operatorNotice.toApprove.line')],
  };
  const end = endOfPeriod(PERIOD_MS, now);
  const job = notifyJob(`to-approve_${end.getTime()}`, content, OPERATORS, end);
  enqueue(db, transaction, job, now, end);
}
