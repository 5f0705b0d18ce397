import type { ContactMessage } from '../domain/contact-input';
import { DOCUMENTS } from '../domain/documents';
import { enqueue } from '../jobs/enqueue';
import type { Services } from '../services';
import { newId } from '../store/new-id';

/** Stores a message with the job that will send it. Returns its id. */
export async function storeMessage(
  { db, now }: Services,
  message: ContactMessage,
): Promise<string> {
  const messageId = newId(db);
  const writes = db.batch();
  const stored = { ...message, createdAt: now(), sentAt: null };
  writes.set(db.doc(DOCUMENTS.contactMessage(messageId)), stored);
  enqueue(db, writes, { id: `contact_${messageId}`, task: { kind: 'contact', messageId } }, now());
  await writes.commit();
  return messageId;
}
