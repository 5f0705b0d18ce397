import { withAllowance } from '../abuse/allowances';
import type { ContactMessage } from '../domain/contact-input';
import { DOCUMENTS } from '../domain/documents';
import type { Member } from '../domain/member';
import { enqueue } from '../jobs/enqueue';
import type { Services } from '../services';
import { newId } from '../store/new-id';
import type { StoredMessage } from './stored-message';

/** Stores a message for the operator, with the job that will send it. Returns its id. */
export async function storeMessage(
  services: Services,
  kind: 'contactMessage' | 'report',
  sender: Member | null,
  message: ContactMessage,
): Promise<string> {
  const { db, now } = services;
  const userId = sender?.uid ?? null;

  const id = newId(db);
  const path = DOCUMENTS[kind](id);
  const stored: StoredMessage = { ...message, userId, createdAt: now(), sentAt: null };
  const writes = db.batch().set(db.doc(path), stored);
  enqueue(db, writes, { id: `contact_${id}`, task: { kind: 'contact', path } }, now());
  await withAllowance(services, sender ? 'messages' : 'visitorMessages', userId, () =>
    writes.commit(),
  );
  return id;
}
