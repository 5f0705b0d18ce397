import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { HELD_PREFIX, isUserId } from '../../domain/bookings/booking';
import { mustOrganise } from '../../domain/decide/guards';
import { LIMITS } from '../../domain/limits';
import type { Member } from '../../domain/people/member';
import { announcementInput, holdInput } from '../../domain/groups/organiser-input';
import { Refusal } from '../../domain/refusal';
import { parsedText } from '../../domain/input/typed-input';
import { idempotencyHeader, idFor } from '../../platform/http/idempotency';
import { ownPaging } from '../../platform/http/paging';
import { deleted, inserted, modified } from '../../platform/http/replies';
import { route, type Route } from '../../platform/http/route';
import { removeFromSeries } from '../series/send-to-later';
import { readGroup } from '../../platform/firestore/read-documents';
import { attendeesCsv } from './attendees-csv';
import { attendeeReply, pageOfAttendees, removedFrom } from './list-attendees';

async function ownGroup(db: Firestore, id: string, caller: Member) {
  const group = await readGroup(db, id);
  mustOrganise(group, caller);
  return group;
}

function asUserId(text: string): string {
  if (isUserId(text)) return text;
  throw new Refusal('booking-not-found', 'Booking not found');
}

const userIds = parsedText(
  'userIds',
  `up to ${LIMITS.namedAttendees} ids with commas between, to list only those people`,
  (text) => {
    const ids = text.split(',').map((id) => id.trim());
    return ids.length <= LIMITS.namedAttendees && ids.every(isUserId) ? ids : null;
  },
);

const scope = parsedText(
  'scope',
  '"one", or "series" for their other coming meetings too',
  (text) => (['one', 'series'] as const).find((name) => name === text.toLowerCase()),
);

export const attendeeRoutes: Route[] = [
  route({
    method: 'get',
    path: '/groups/{id}/attendees',
    summary: 'List who is booked or waiting for my group',
    caller: 'required',
    query: ownPaging.omit({ email: true }).extend({ userIds: userIds.optional() }),
    replies: { 200: 'A page of people. A Link header with rel="next" names the next one.' },
    reply: z.array(attendeeReply),
    async handle({ caller, params, query }, services) {
      const group = await ownGroup(services.db, params.id, caller);
      const { items, next } = await pageOfAttendees(services, group, query);
      return { body: items, next };
    },
  }),

  route({
    method: 'get',
    path: '/groups/{id}/attendees.csv',
    summary: 'Download that list for a spreadsheet',
    caller: 'required',
    replies: { 200: 'UTF-8 with a byte order mark.' },
    reply: z.string(),
    contentType: 'text/csv',
    async handle({ caller, params }, { db }) {
      return {
        headers: { 'Content-Disposition': 'attachment; filename="attendees.csv"' },
        body: await attendeesCsv(db, await ownGroup(db, params.id, caller)),
      };
    },
  }),

  route({
    method: 'post',
    path: '/groups/{id}/holds',
    summary: 'Hold places in my group by name',
    caller: 'required',
    headers: idempotencyHeader,
    body: holdInput,
    replies: { 201: 'The userId of the held booking.' },
    reply: inserted,
    async handle({ caller, params, headers, body }, { send }) {
      const userId = HELD_PREFIX + idFor(headers, body);
      await send(params.id, { type: 'hold', by: caller, userId, ...body });
      return { status: 201, body: { insertedId: userId } };
    },
  }),

  route({
    method: 'post',
    path: '/groups/{id}/attendees/{userId}/admit',
    summary: 'Give free places to someone who is waiting, until the end',
    caller: 'required',
    replies: { 200: 'They hold a place, and are told.' },
    reply: modified,
    async handle({ caller, params }, { send }) {
      const userId = asUserId(params.userId);
      const { changed } = await send(params.id, { type: 'admit', by: caller, userId });
      return { body: { modifiedCount: Number(changed) } };
    },
  }),

  route({
    method: 'delete',
    path: '/groups/{id}/attendees/{userId}',
    summary: 'Remove someone from my group, or give up a held place',
    caller: 'required',
    query: z.object({ scope: scope.default('one') }),
    replies: { 200: 'A member is told, and cannot book the group or its series until let back.' },
    reply: deleted,
    async handle({ caller, params, query }, services) {
      const remove = { type: 'remove', by: caller, userId: asUserId(params.userId) } as const;
      const deletedCount =
        query.scope === 'series'
          ? await removeFromSeries(services, params.id, remove)
          : Number((await services.send(params.id, remove)).changed);
      return { body: { deletedCount } };
    },
  }),

  route({
    method: 'get',
    path: '/groups/{id}/removed',
    summary: 'List who was removed from my group or its series',
    caller: 'required',
    replies: { 200: 'Up to 1,000 people.' },
    reply: z.array(
      z.strictObject({ userId: z.string(), userName: z.string(), userPhoto: z.string() }),
    ),
    async handle({ caller, params }, { db }) {
      return { body: await removedFrom(db, await ownGroup(db, params.id, caller)) };
    },
  }),

  route({
    method: 'delete',
    path: '/groups/{id}/removed/{userId}',
    summary: 'Let someone who was removed book again',
    caller: 'required',
    replies: { 200: 'They may book; they do not get their place back.' },
    reply: deleted,
    async handle({ caller, params }, { send }) {
      const userId = asUserId(params.userId);
      const { changed } = await send(params.id, { type: 'let-back', by: caller, userId });
      return { body: { deletedCount: Number(changed) } };
    },
  }),

  route({
    method: 'post',
    path: '/groups/{id}/announcements',
    summary: 'Tell those booked, and perhaps those waiting, something',
    caller: 'required',
    headers: idempotencyHeader,
    body: announcementInput,
    replies: { 201: 'It is on the group page, and on its way by bell and mail.' },
    reply: inserted,
    async handle({ caller, params, headers, body }, services) {
      const id = idFor(headers, body);
      await withAllowance(services, 'announcements', caller.uid, () =>
        services.send(params.id, { type: 'announce', by: caller, id, ...body }),
      );
      return { status: 201, body: { insertedId: id } };
    },
  }),
];
