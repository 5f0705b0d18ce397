import { FieldValue, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { CONVERSATION_ANCHOR, isDeleted, mayRead } from '../../domain/conversation/message';
import { messagesMail } from '../../domain/conversation/messages-mail';
import { hasEnded, type Group } from '../../domain/groups/group';
import { groupUrl } from '../../domain/groups/group-urls';
import { pacedTime } from '../../domain/notices/mail-pace';
import { groupMailPicture } from '../../domain/notices/mail-picture';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY, instant } from '../../domain/time/instant';
import { readGroupActor } from '../../platform/auth/authorise';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { readAll, readGroups } from '../../platform/firestore/read-documents';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { faultOf } from '../../platform/mail/send-mail';
import type { Services } from '../../platform/services';
import { findRecipient, sendNoticeMail } from '../notices/send-notice-mail';
import { toMessage } from './stored-messages';

export const mailMessagesTask = z.object({
  kind: z.literal('mail-messages'),
  uid: z.string(),
  groupId: z.string(),
});

type Reader = Pick<z.infer<typeof mailMessagesTask>, 'uid' | 'groupId'>;

/** What one person has yet to be mailed of one conversation, and when they were mailed lately. */
const unmailedSchema = z.object({
  messageIds: z._default(z.array(z.string()), []),
  sent: z._default(z.array(instant), []),
});

/** Firestore deletes the record after this, by when any job for it has been set aside. */
const KEPT_MS = 7 * DAY;
/** Of more than this since the last mail, the oldest are only on the page. */
const READ_AT_ONCE = 200;

const record = (db: Firestore, { uid, groupId }: Reader) =>
  db.doc(DOCUMENTS.unmailedMessages(uid, groupId));

const job = ({ uid, groupId }: Reader, cause: string | number) => ({
  id: `mail-messages_${uid}_${groupId}_${cause}`,
  task: { kind: 'mail-messages', uid, groupId },
});

/** Adds a message to what someone is to be mailed. It reads nothing. */
export function noteForMail(
  { db, now, settings }: Services,
  writes: WriteBatch,
  reader: Reader,
  messageId: string,
): void {
  if (!settings.smtp) return;
  const noted = {
    messageIds: FieldValue.arrayUnion(messageId),
    expiresAt: addTime(now(), KEPT_MS),
  };
  writes.set(record(db, reader), noted, { merge: true });
  enqueue(db, writes, job(reader, messageId), now());
}

/** Those of these messages that are still there, and still theirs to read. */
async function stillToTell(db: Firestore, uid: string, group: Group, ids: string[]) {
  const actor = await readGroupActor(db, { uid }, group, 'see');
  const paths = ids.slice(-READ_AT_ONCE).map((id) => DOCUMENTS.message(group.id, id));
  return (await readAll(db, paths))
    .filter(({ exists }) => exists)
    .map(toMessage)
    .filter((message) => !isDeleted(message) && mayRead(actor, group, message))
    .sort((one, other) => +one.createdAt - +other.createdAt);
}

/** Takes the reader's next turn for a mail, so that no other job does; or says when that is. */
function takeTurn({ db, now }: Services, reader: Reader, group: Group | undefined) {
  return inTransaction(db, async (transaction) => {
    const stored = await transaction.get(record(db, reader));
    const { messageIds, sent } = unmailedSchema.parse(stored.data() ?? {});
    if (messageIds.length === 0) return null;
    const at = now();
    const until = pacedTime(sent, group && !hasEnded(group, at) ? group.startsAt : null, at);
    if (until) return { until };
    const lately = sent.filter((time) => time > addTime(at, -DAY));
    transaction.update(stored.ref, { sent: [...lately, at] });
    return { messageIds, at };
  });
}

/** Resolves to whether a mail went out. */
async function send(services: Services, uid: string, group: Group, messageIds: string[]) {
  const recipient = await findRecipient(services, uid, 'conversations');
  if (!recipient) return false;
  const [first, ...others] = await stillToTell(services.db, uid, group, messageIds);
  if (!first) return false;
  const { language } = recipient;
  const { siteUrl } = services.settings;
  const url = `${groupUrl(siteUrl, group.id)}#${CONVERSATION_ANCHOR}`;
  await sendNoticeMail(services, recipient, first.id, {
    ...messagesMail(group, [first, ...others], language),
    picture: groupMailPicture(siteUrl, group),
    action: { label: language.t('mail.messages.open'), url },
  });
  return true;
}

/** Mails someone all that is new for them in a conversation. After one mail, the next waits. */
export const mailMessages: JobStep<z.infer<typeof mailMessagesTask>> = async (
  task,
  writes,
  services,
) => {
  const { db, now } = services;
  const [group] = await readGroups(db, [task.groupId]);
  const turn = await takeTurn(services, task, group);
  if (!turn) return null;
  if (turn.until) {
    // All that wait for the same time make one job.
    enqueue(db, writes, job(task, turn.until.getTime()), now(), turn.until);
    return null;
  }

  const giveBack = () => record(db, task).update({ sent: FieldValue.arrayRemove(turn.at) });
  try {
    if (!group || !(await send(services, task.uid, group, turn.messageIds))) await giveBack();
  } catch (error) {
    await giveBack();
    if (faultOf(error) !== 'no-such-recipient') throw error;
  }
  // Not in the job's own writes, which are lost if a later job has taken its id meanwhile.
  await record(db, task).update({ messageIds: FieldValue.arrayRemove(...turn.messageIds) });
  return null;
};
