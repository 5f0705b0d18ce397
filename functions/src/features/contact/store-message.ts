import type { CaseFacts } from '../../domain/moderation/case';
import type { Member } from '../../domain/people/member';
import { DOCUMENTS } from '../../domain/storage/documents';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { enqueue } from '../../platform/jobs/enqueue';
import { withAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import { countReport } from './count-report';
import type { ContactTask } from './send-message';
import type { StoredMessage } from './stored-message';

const ALLOWANCE = {
  contactMessage: { member: 'messages', visitor: 'visitorMessages' },
  report: { member: 'reports', visitor: 'visitorReports' },
} as const;

export function forwardingJobId(messageId: string): string {
  return `contact_${messageId}`;
}

/** Stores a message for the operator with the job that will send it, unless that id is stored. */
export async function storeMessage(
  services: Services,
  kind: keyof typeof ALLOWANCE,
  id: string,
  sender: Member | null,
  message: Omit<StoredMessage, 'userId' | 'createdAt' | 'sentAt'>,
  facts?: CaseFacts,
): Promise<void> {
  const { db, now } = services;
  const document = db.doc(DOCUMENTS[kind](id));
  // Before the allowance, so that a retry neither spends it nor is refused by it.
  if ((await document.get()).exists) return;

  const userId = sender?.uid ?? null;
  const stored: StoredMessage = { ...message, userId, createdAt: now(), sentAt: null };
  const task: ContactTask = { kind: 'contact', path: document.path };
  await withAllowance(services, ALLOWANCE[kind][sender ? 'member' : 'visitor'], userId, () =>
    inTransaction(db, async (transaction) => {
      if ((await transaction.get(document)).exists) return;
      if (stored.caseId) await countReport(db, transaction, stored.caseId, stored.createdAt, facts);
      transaction.set(document, stored);
      enqueue(db, transaction, { id: forwardingJobId(id), task }, now());
    }),
  );
}
