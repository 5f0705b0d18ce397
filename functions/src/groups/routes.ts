import * as z from 'zod';
import { groupInput, groupPatch } from '../domain/group-input';
import { line } from '../domain/typed-input';
import { isOwnEmail } from '../http/authenticate';
import { ownEmail } from '../http/paging';
import { deleted, inserted, modified } from '../http/replies';
import { route, type Route } from '../http/route';
import { createGroup } from './create-group';
import { groupDetail } from './group-detail';
import { groupDetailReply } from './group-reply';

export const groupRoutes: Route[] = [
  route({
    method: 'get',
    path: '/groups/{id}',
    summary: 'Read a group',
    caller: 'optional',
    query: ownEmail,
    replies: { 200: "The group; its public view if email is not the caller's own." },
    reply: groupDetailReply,
    async handle({ caller, param, query }, { db }) {
      const viewer = caller && isOwnEmail(caller, query.email) ? caller : null;
      return { body: await groupDetail(db, param, viewer) };
    },
  }),

  route({
    method: 'post',
    path: '/groups',
    summary: 'Create a group',
    caller: 'required',
    headers: z.object({
      'idempotency-key': line('Idempotency-Key', 255)
        .optional()
        .describe('For a day at least, the same key and body get the same group.'),
    }),
    body: groupInput,
    replies: { 201: 'The group is created.' },
    reply: inserted,
    async handle({ caller, headers, body }, services) {
      const insertedId = await createGroup(services, caller, body, headers['idempotency-key']);
      return { status: 201, body: { insertedId } };
    },
  }),

  route({
    method: 'patch',
    path: '/groups/{id}',
    summary: 'Change any fields of my group',
    caller: 'required',
    body: groupPatch,
    replies: { 200: 'The group is as asked.' },
    reply: modified,
    async handle({ caller, param, body }, { send }) {
      const { changed } = await send(param, { type: 'edit', by: caller, patch: body });
      return { body: { modifiedCount: Number(changed) } };
    },
  }),

  route({
    method: 'delete',
    path: '/groups/{id}',
    summary: 'Delete my group, with its bookings',
    caller: 'required',
    replies: { 200: 'The group is gone.' },
    reply: deleted,
    async handle({ caller, param }, { send }) {
      const { changed } = await send(param, { type: 'delete', by: caller });
      return { body: { deletedCount: Number(changed) } };
    },
  }),
];
