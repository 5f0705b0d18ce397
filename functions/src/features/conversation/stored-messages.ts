import type { DocumentSnapshot, Firestore, Transaction } from 'firebase-admin/firestore';
import { isDeleted, messageSchema, type Message } from '../../domain/conversation/message';
import { isMessageId } from '../../domain/conversation/message-input';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime } from '../../domain/time/instant';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { withoutId } from '../../platform/firestore/write-changed';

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

/** Takes a message out of its thread. A first message stays, blank, for as long as it has replies. */
export async function takeOut(
  db: Firestore,
  transaction: Transaction,
  groupId: string,
  message: Message,
): Promise<void> {
  const document = ({ id }: Message) => db.doc(DOCUMENTS.message(groupId, id));
  const first = await findMessage(db, transaction, groupId, message.replyTo);
  if (message.replyCount > 0) transaction.update(document(message), BLANK);
  else transaction.delete(document(message));

  if (first && isDeleted(first) && first.replyCount === 1) transaction.delete(document(first));
  else if (first) transaction.update(document(first), { replyCount: first.replyCount - 1 });
}

/** Undoes `takeOut`, whatever has become of the thread since. */
export async function putBack(
  db: Firestore,
  transaction: Transaction,
  groupId: string,
  message: Message,
): Promise<void> {
  const write = (one: Message) =>
    transaction.set(db.doc(DOCUMENTS.message(groupId, one.id)), withoutId(one), { merge: true });
  const { replyTo, createdAt } = message;
  const first = await findMessage(db, transaction, groupId, replyTo ?? message.id);
  const { replyCount = 0, activeAt = createdAt } = first ?? {};
  if (replyTo === null) return void write({ ...message, replyCount, activeAt });

  // Just before its reply, so that lists have them in that order.
  const blank = {
    ...message,
    ...BLANK,
    id: replyTo,
    replyTo: null,
    createdAt: addTime(createdAt, -1),
  };
  write({ ...(first ?? blank), replyCount: replyCount + 1, activeAt });
  write(message);
}

/** Resolves to whether there was one. */
export function deleteMessage(db: Firestore, groupId: string, id: string): Promise<boolean> {
  return inTransaction(db, async (transaction) => {
    const message = await findMessage(db, transaction, groupId, id);
    if (!message || isDeleted(message)) return false;
    await takeOut(db, transaction, groupId, message);
    return true;
  });
}
