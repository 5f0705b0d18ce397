import type { Firestore } from 'firebase-admin/firestore';
import type * as z from 'zod';
import { conversationContracts, type messageReply } from '../../contracts/conversation';
import {
  CONVERSATION_ANCHOR,
  isDeleted,
  isPrivate,
  mayDelete,
  mayRead,
  readableBy,
  type Message,
} from '../../domain/conversation/message';
import { groupUrl } from '../../domain/groups/group-urls';
import { ENGLISH } from '../../domain/language/choose-language';
import { phrase } from '../../domain/language/phrase';
import { messageSubject } from '../../domain/moderation/case';
import { can, mustBeAllowed } from '../../domain/permissions';
import { messageNotFound, Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import type { Caller } from '../../platform/auth/authenticate';
import { readGroupActor } from '../../platform/auth/authorise';
import { buildQuery } from '../../platform/firestore/build-query';
import { readGroup } from '../../platform/firestore/read-documents';
import { readPage } from '../../platform/firestore/read-page';
import { idFor } from '../../platform/http/idempotency';
import type { Routes } from '../../platform/http/route';
import { storeReport } from '../contact/store-report';
import { postMessage } from './post-message';
import { deleteMessage, findMessage, toMessage } from './stored-messages';

/** Field by field, so that no uid is given away. */
const toReply = (message: Message, uid: string): z.infer<typeof messageReply> => ({
  _id: message.id,
  text: message.text,
  private: isPrivate(message),
  replyTo: message.replyTo,
  userName: message.userName,
  userPhoto: message.userPhoto,
  byOrganiser: message.byOrganiser,
  mine: message.userId === uid,
  deleted: isDeleted(message),
  createdAt: message.createdAt.toISOString(),
});

async function readScene(db: Firestore, groupId: string, caller: Caller) {
  const group = await readGroup(db, groupId);
  return { group, actor: await readGroupActor(db, caller, group, 'see') };
}

export const conversationRoutes: Routes<typeof conversationContracts> = {
  'GET /groups/{id}/messages': async ({ caller, params, query }, { db }) => {
    const { group, actor } = await readScene(db, params.id, caller);
    mustBeAllowed(actor, 'see', group);
    const parent = DOCUMENTS.group(group.id);
    const readable = can(actor, 'moderate', group)
      ? buildQuery(db, QUERIES.allMessages, {}, parent)
      : buildQuery(db, QUERIES.readableMessages, readableBy(caller.uid), parent);
    const { items, next } = await readPage(readable, 'createdAt', query);
    return { body: items.map((stored) => toReply(toMessage(stored), caller.uid)), next };
  },

  'POST /groups/{id}/messages': async ({ caller, params, headers, body }, services) => {
    const insertedId = idFor(headers, [caller.uid, params.id, body]);
    await postMessage(services, params.id, insertedId, caller, body);
    return { status: 201, body: { insertedId } };
  },

  'DELETE /groups/{id}/messages/{messageId}': async ({ caller, params }, { db }) => {
    const { group, actor } = await readScene(db, params.id, caller);
    const message = await findMessage(db, db, group.id, params.messageId);
    // An author can take their words back even from a group that they no longer see.
    if (message?.userId !== caller.uid) mustBeAllowed(actor, 'see', group);
    if (!message || isDeleted(message)) return { body: { deletedCount: 0 } };
    if (!mayDelete(actor, group, message)) {
      if (!mayRead(actor, group, message)) throw messageNotFound();
      throw new Refusal('not-yours', phrase('refusals.notOwnMessage'));
    }
    return { body: { deletedCount: Number(await deleteMessage(db, group.id, message.id)) } };
  },

  'POST /groups/{id}/messages/{messageId}/reports': async (request, services) => {
    const { caller, params, body } = request;
    const { db, settings } = services;
    const { group, actor } = await readScene(db, params.id, caller);
    mustBeAllowed(actor, 'see', group);
    const reported = await findMessage(db, db, group.id, params.messageId);
    if (!reported || isDeleted(reported) || !mayRead(actor, group, reported)) {
      throw messageNotFound();
    }
    const url = `${groupUrl(settings.siteUrl, group.id)}#${CONVERSATION_ANCHOR}`;
    const { id, userId: authorId, text } = reported;
    return storeReport(
      services,
      request,
      { ...messageSubject(group.id, id), authorId },
      {
        message: ENGLISH.t('stored.messageReport', { name: group.groupName, url, ...body }),
        title: group.groupName,
        url,
        evidence: text,
        ids: ENGLISH.t('stored.reportedMessage', { groupId: group.id, id, authorId }),
      },
    );
  },
};
