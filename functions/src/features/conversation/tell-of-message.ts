import { FieldValue, type Firestore } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import {
  CONVERSATION_ANCHOR,
  isDeleted,
  mayRead,
  type Message,
} from '../../domain/conversation/message';
import type { Group } from '../../domain/groups/group';
import { groupUrl } from '../../domain/groups/group-urls';
import { dayOf, phrase } from '../../domain/language/phrase';
import { isHidden } from '../../domain/moderation/hiding';
import type { GeneralContent } from '../../domain/notices/general-notice';
import { DOCUMENTS } from '../../domain/storage/documents';
import { DAY } from '../../domain/time/instant';
import { readGroupActor } from '../../platform/auth/authorise';
import { readOrganisers } from '../../platform/firestore/read-clubs';
import { readGroupsEvenHidden } from '../../platform/firestore/read-documents';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import { noteForMail } from './mail-messages';
import { findMessage } from './stored-messages';

export const tellOfMessageTask = z.object({
  kind: z.literal('tell-of-message'),
  groupId: z.string(),
  messageId: z.string(),
  /** Whoever began its thread, and whoever it answers. */
  answered: z.array(z.string()),
});

type TellOfMessageTask = z.infer<typeof tellOfMessageTask>;

export function tellOfMessageJob(
  groupId: string,
  message: Message,
  thread: { first: Message; answered: Message } | null,
): NewJob<TellOfMessageTask> {
  const { id: messageId, userId } = message;
  const asker = thread && (thread.first.privateTo || thread.first.userId);
  const people = new Set(thread ? [asker, thread.answered.userId] : []);
  const answered = [...people].flatMap((uid) => (uid && uid !== userId ? uid : []));
  return {
    id: `tell-of-message_${messageId}`,
    task: { kind: 'tell-of-message', groupId, messageId, answered },
  };
}

async function readOrganiserIds(db: Firestore, { clubId, organiserIds }: Group): Promise<string[]> {
  return clubId ? (await readOrganisers(db, clubId)).map(({ userId }) => userId) : organiserIds;
}

/** It quotes and names nobody, so a deleted message or account leaves nothing under other bells. */
function countedNotice(group: Group, kind: 'replies' | 'messages'): object {
  const { id, groupName: name, startsAt, timeZone } = group;
  const content: GeneralContent = {
    path: `${groupUrl('', id)}#${CONVERSATION_ANCHOR}`,
    topic: 'conversations',
    title: phrase(`noticeText.conversation.${kind}`, { name, count: 1 }),
    lines: [phrase('noticeText.conversation.date', { date: dayOf(startsAt, timeZone) })],
  };
  const values = { name, count: FieldValue.increment(1) };
  return { ...content, title: { ...content.title, values } };
}

/** Counts a message into one notice a day for each reader, and notes it for their next mail. */
export const tellOfMessage: JobStep<TellOfMessageTask> = async (task, writes, services) => {
  const { db, auth, now } = services;
  const { groupId, messageId, answered } = task;
  const [group] = await readGroupsEvenHidden(db, [groupId]);
  const message = await findMessage(db, db, groupId, messageId);
  // It may have landed after the group's messages were cleared.
  if (!group) writes.delete(db.doc(DOCUMENTS.message(groupId, messageId)));
  if (!group || isHidden(group) || !message || isDeleted(message)) return null;

  // A reply may be a question too, so organisers hear of all that members write.
  const organisers = message.byOrganiser ? [] : await readOrganiserIds(db, group);
  const uids = new Set([...answered, ...organisers].filter((uid) => uid !== message.userId));
  // Nothing may be stored for an account that has gone.
  const { users } = await auth.getUsers([...uids].map((uid) => ({ uid })));
  for (const { uid } of users) {
    const kind = answered.includes(uid) ? 'replies' : 'messages';
    if (kind === 'replies') {
      if (!mayRead(await readGroupActor(db, { uid }, group, 'see'), group, message)) continue;
    }
    const id = `${kind}_${groupId}_${Math.floor(message.createdAt.getTime() / DAY)}`;
    const notice = { ...countedNotice(group, kind), createdAt: now(), read: false };
    writes.set(db.doc(DOCUMENTS.notice(uid, id)), notice, { merge: true });
    noteForMail(services, writes, { uid, groupId }, messageId);
  }
  return null;
};
