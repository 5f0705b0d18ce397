import type { Firestore, Transaction } from 'firebase-admin/firestore';
import {
  barToWriting,
  isPrivate,
  mayRead,
  NOT_PRIVATE,
  type Message,
  type Writer,
} from '../../domain/conversation/message';
import type { MessageInput } from '../../domain/conversation/message-input';
import type { Group } from '../../domain/groups/group';
import { phrase } from '../../domain/language/phrase';
import { can, mustBeAllowed } from '../../domain/permissions';
import { invalidField, messageNotFound, Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { Caller } from '../../platform/auth/authenticate';
import { readActor } from '../../platform/auth/authorise';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { findBooking, readAll, readGroup } from '../../platform/firestore/read-documents';
import { withoutId } from '../../platform/firestore/write-changed';
import { enqueue } from '../../platform/jobs/enqueue';
import { withAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import { findMessage } from './stored-messages';
import { tellOfMessageJob } from './tell-of-message';

async function readWriter(db: Firestore, caller: Caller, group: Group): Promise<Writer> {
  const { uid, verified } = caller;
  const [actor, booking, removal] = await Promise.all([
    readActor(db, db, caller, group.clubId),
    findBooking(db, group.id, uid),
    group.seriesId ? db.doc(DOCUMENTS.removed(group.seriesId, uid)).get() : null,
  ]);
  return { ...actor, booking, verified, removedFromSeries: removal?.exists === true };
}

/** The message that is answered, and the first of its thread, which may be the same. */
async function readThread(
  db: Firestore,
  transaction: Transaction,
  group: Group,
  writer: Writer,
  input: MessageInput,
) {
  if (input.replyTo === null) return null;
  const answered = await findMessage(db, transaction, group.id, input.replyTo);
  if (!answered || !mayRead(writer, group, answered)) throw messageNotFound();
  if (input.private && !isPrivate(answered)) {
    throw invalidField('private', phrase('input.privateReplyInPublic'));
  }
  const first = (await findMessage(db, transaction, group.id, answered.replyTo)) ?? answered;
  return { answered, first };
}

/** Stores a message with the job that tells of it, unless that id is stored. Throws a Refusal. */
export async function postMessage(
  services: Services,
  groupId: string,
  id: string,
  caller: Caller,
  input: MessageInput,
): Promise<void> {
  const { db, now } = services;
  // Outside the transaction, so that talk never holds a lock that a booking needs.
  const group = await readGroup(db, groupId);
  const writer = await readWriter(db, caller, group);
  mustBeAllowed(writer, 'see', group);
  // First, so that a retry is refused neither by the allowance nor by what has happened since.
  const earlier = await readAll(db, [
    DOCUMENTS.message(groupId, id),
    DOCUMENTS.hiddenMessage(groupId, id),
  ]);
  if (earlier.some(({ exists }) => exists)) return;
  const bar = barToWriting(writer, group);
  if (bar) throw new Refusal(bar, phrase(`refusals.cannotWrite.${bar}`));

  const write = async (transaction: Transaction) => {
    if (await findMessage(db, transaction, groupId, id)) return;
    const thread = await readThread(db, transaction, group, writer, input);
    const createdAt = now();
    const message: Message = {
      id,
      userId: caller.uid,
      userName: caller.name,
      userPhoto: caller.photo,
      text: input.text,
      byOrganiser: can(writer, 'moderate', group),
      privateTo: thread?.first.privateTo ?? (input.private ? caller.uid : NOT_PRIVATE),
      replyTo: thread?.first.id ?? null,
      replyCount: 0,
      createdAt,
      activeAt: createdAt,
    };
    transaction.set(db.doc(DOCUMENTS.message(groupId, id)), withoutId(message));
    if (thread) {
      const grown = { replyCount: thread.first.replyCount + 1, activeAt: createdAt };
      transaction.update(db.doc(DOCUMENTS.message(groupId, thread.first.id)), grown);
    }
    enqueue(db, transaction, tellOfMessageJob(groupId, message, thread), createdAt);
  };
  await withAllowance(services, 'groupMessages', caller.uid, () => inTransaction(db, write));
}
