import * as z from 'zod';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { groupInput, groupPatch } from '../../domain/groups/group-input';
import { callOffInput } from '../../domain/groups/organiser-input';
import { parsedText } from '../../domain/input/typed-input';
import { isOwnEmail } from '../../platform/auth/authenticate';
import { idempotencyHeader, writeOnce } from '../../platform/http/idempotency';
import { ownEmail } from '../../platform/http/paging';
import { deleted, inserted, modified } from '../../platform/http/replies';
import { route, type Route } from '../../platform/http/route';
import { sendToLater, type SeriesCommand } from '../series/send-to-later';
import type { Services } from '../../platform/services';
import { createGroup } from './create-group';
import { groupDetail } from './group-detail';
import { groupDetailReply } from './group-reply';

const scoped = z.object({
  scope: parsedText('scope', '"one", or "later" for the later meetings of its series too', (text) =>
    (['one', 'later'] as const).find((scope) => scope === text.toLowerCase()),
  ).default('one'),
});

const editScope = scoped.extend({
  exceptions: parsedText(
    'exceptions',
    '"keep", or "reset" to move dates that were moved by hand too',
    (text) => (['keep', 'reset'] as const).find((choice) => choice === text.toLowerCase()),
  ).default('keep'),
});

/** Returns how many groups the command changed. */
async function sendTo(
  services: Services,
  groupId: string,
  { scope, exceptions }: z.output<typeof scoped> & { exceptions?: 'keep' | 'reset' },
  command: SeriesCommand,
): Promise<number> {
  if (scope === 'later') return sendToLater(services, groupId, command, exceptions === 'reset');
  return Number((await services.send(groupId, command)).changed);
}

export const groupRoutes: Route[] = [
  route({
    method: 'get',
    path: '/groups/{id}',
    summary: 'Read a group',
    caller: 'optional',
    query: ownEmail,
    replies: { 200: "The group; its public view if email is not the caller's own." },
    reply: groupDetailReply,
    async handle({ caller, params, query }, { db }) {
      const viewer = caller && isOwnEmail(caller, query.email) ? caller : null;
      return { body: await groupDetail(db, params.id, viewer) };
    },
  }),

  route({
    method: 'post',
    path: '/groups',
    summary: 'Create a group, or a series of them',
    caller: 'required',
    headers: idempotencyHeader,
    body: groupInput,
    replies: { 201: 'The new group, or the first of the series.' },
    reply: inserted.extend({
      insertedIds: z.array(z.string()).optional().describe('With repeat: every meeting.'),
    }),
    async handle({ caller, headers, body }, services) {
      const ids = await withAllowance(services, 'groups', caller.uid, () =>
        writeOnce(services, caller, headers, body, (transaction) =>
          createGroup(services, transaction, caller, body),
        ),
      );
      const [insertedId = ''] = ids;
      return { status: 201, body: { insertedId, insertedIds: body.repeat ? ids : undefined } };
    },
  }),

  route({
    method: 'patch',
    path: '/groups/{id}',
    summary: 'Change any fields of my group',
    caller: 'required',
    query: editScope,
    body: groupPatch,
    replies: { 200: 'The group is as asked.' },
    reply: modified,
    async handle({ caller, params, query, body }, services) {
      const edit = { type: 'edit', by: caller, patch: body } as const;
      return { body: { modifiedCount: await sendTo(services, params.id, query, edit) } };
    },
  }),

  route({
    method: 'post',
    path: '/groups/{id}/call-off',
    summary: 'Call my group off',
    caller: 'required',
    query: scoped,
    body: callOffInput,
    replies: { 200: 'The group is called off, and its page says why.' },
    reply: modified,
    async handle({ caller, params, query, body }, services) {
      const callOff = { type: 'call-off', by: caller, reason: body.reason } as const;
      return { body: { modifiedCount: await sendTo(services, params.id, query, callOff) } };
    },
  }),

  route({
    method: 'delete',
    path: '/groups/{id}',
    summary: 'Delete my group, with its bookings',
    caller: 'required',
    query: scoped,
    replies: { 200: 'The group is gone.' },
    reply: deleted,
    async handle({ caller, params, query }, services) {
      const deletion = { type: 'delete', by: caller } as const;
      return { body: { deletedCount: await sendTo(services, params.id, query, deletion) } };
    },
  }),
];
