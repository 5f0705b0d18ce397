import type { ContactMessage } from '../../domain/people/contact-input';
import type { Member } from '../../domain/people/member';
import { DOCUMENTS } from '../../domain/storage/documents';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { enqueue } from '../../platform/jobs/enqueue';
import { withAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import type { ContactTask } from './send-message';
import type { StoredMessage } from './stored-message';

const ALLOWANCE = {
  contactMessage: { member: 'messages', visitor: 'visitorMessages' },
  report: { member: 'reports', visitor: 'visitorReports' },
} as const;

/** Stores a message for the operator with the job that will send it, unless that id is stored. */
export async function storeMessage(
  services: Services,
  kind: keyof typeof ALLOWANCE,
  id: string,
  sender: Member | null,
  message: ContactMessage & Pick<StoredMessage, 'evidence'>,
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
      transaction.set(document, stored);
      enqueue(db, transaction, { id: `contact_${id}`, task }, now());
    }),
  );
}
