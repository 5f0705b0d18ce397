import * as z from 'zod';
import { messageInput } from '../domain/conversation/message-input';
import { reportInput } from '../domain/people/contact-input';
import type { Contracts } from './contract';
import { idempotencyHeader, ownPaging } from './parameters';
import { deleted, inserted } from './replies';

export const messageReply = z
  .strictObject({
    _id: z.string(),
    text: z.string(),
    private: z.boolean(),
    replyTo: z.string().nullable().describe('The first message of its thread, unless it is that.'),
    userName: z.string(),
    userPhoto: z.string(),
    byOrganiser: z.boolean(),
    mine: z.boolean(),
    deleted: z.boolean().describe('Then it has no text or author, and stays for its replies.'),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'Message' });

export const conversationContracts = {
  'GET /groups/{id}/messages': {
    summary: "Read a group's conversation",
    caller: 'required',
    query: ownPaging.omit({ email: true }),
    replies: { 200: 'The messages that the caller may read, newest first.' },
    reply: z.array(messageReply),
  },

  'POST /groups/{id}/messages': {
    summary: 'Ask, reply, or ask the organisers privately. It needs a verified address.',
    caller: 'required',
    headers: idempotencyHeader,
    body: messageInput,
    replies: { 201: 'The message is stored.' },
    reply: inserted,
  },

  'DELETE /groups/{id}/messages/{messageId}': {
    summary: 'Delete my message, or any in my group',
    caller: 'required',
    replies: { 200: 'Its text and author are gone. Replies to it stay.' },
    reply: deleted,
  },

  'POST /groups/{id}/messages/{messageId}/reports': {
    summary: 'Report a message to the operator',
    caller: 'required',
    headers: idempotencyHeader,
    body: reportInput,
    replies: { 201: 'The report is stored and will be sent. Nobody else is told.' },
    reply: inserted,
  },
} satisfies Contracts;
