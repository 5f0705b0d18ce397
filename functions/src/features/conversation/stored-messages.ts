import type { DocumentSnapshot, Firestore, Transaction } from 'firebase-admin/firestore';
import { isDeleted, messageSchema, type Message } from '../../domain/conversation/message';
import { isMessageId } from '../../domain/conversation/message-input';
import { DOCUMENTS } from '../../domain/storage/documents';
import { inTransaction } from '../../platform/firestore/in-transaction';

export function toMessage(stored: DocumentSnapshot): Message {
  return messageSchema.parse({ ...stored.data(), id: stored.id });
}

export async function findMessage(
  db: Firestore,
  reader: Firestore | Transaction,
  groupId: string,
  id: string | null,
): Promise<Message | null> {
  if (id === null || !isMessageId(id)) return null;
  const [stored] = await reader.getAll(db.doc(DOCUMENTS.message(groupId, id)));
  return stored?.exists ? toMessage(stored) : null;
}

const BLANK = { userId: '', userName: '', userPhoto: '', text: '', byOrganiser: false };

/** Resolves to whether there was one. A first message stays, blank, for as long as it has replies. */
export function deleteMessage(db: Firestore, groupId: string, id: string): Promise<boolean> {
  const document = (message: Message) => db.doc(DOCUMENTS.message(groupId, message.id));
  return inTransaction(db, async (transaction) => {
    const message = await findMessage(db, transaction, groupId, id);
    if (!message || isDeleted(message)) return false;
    const first = await findMessage(db, transaction, groupId, message.replyTo);
    if (message.replyCount > 0) transaction.update(document(message), BLANK);
    else transaction.delete(document(message));

    if (first && isDeleted(first) && first.replyCount === 1) transaction.delete(document(first));
    else if (first) transaction.update(document(first), { replyCount: first.replyCount - 1 });
    return true;
  });
}
