import * as z from 'zod';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { isGroupId } from '../../domain/groups/group';
import { mustOrganise } from '../../domain/decide/guards';
import { moreMeetingsInput } from '../../domain/groups/organiser-input';
import { leadingMeeting, RHYTHMS } from '../../domain/series/series';
import { parsedText } from '../../domain/input/typed-input';
import { idempotencyHeader, writeOnce } from '../../platform/http/idempotency';
import { route, type Route } from '../../platform/http/route';
import { readGroup } from '../../platform/firestore/read-documents';
import { extendSeries } from './add-meetings';
import { finishChange } from './change-series';
import { laterReply, previewLater } from './preview-later';
import { readSeries } from '../group-writer/read-series';

const change = parsedText('change', '"edit", "call-off" or "delete"', (text) =>
  (['edit', 'call-off', 'delete'] as const).find((name) => name === text.toLowerCase()),
);

export const seriesRoutes: Route[] = [
  route({
    method: 'get',
    path: '/groups/{id}/later',
    summary: 'See what a change to this and all later meetings would reach',
    caller: 'required',
    query: z.object({ change: change.default('edit') }),
    replies: { 200: 'The meetings, and how many people would be told. Nothing is changed.' },
    reply: laterReply,
    async handle({ caller, params, query }, services) {
      const group = await readGroup(services.db, params.id);
      mustOrganise(group, caller);
      return { body: await previewLater(services, group, query.change) };
    },
  }),

  route({
    method: 'get',
    path: '/series/{id}',
    summary: 'List the meetings of a series',
    caller: 'ignored',
    replies: { 200: 'Its meetings, soonest first.' },
    reply: z.strictObject({
      _id: z.string(),
      every: z.enum(RHYTHMS),
      nextId: z.string().optional().describe('The next meeting not called off, else the last.'),
      meetings: z.array(
        z.strictObject({ _id: z.string(), startsAt: z.iso.datetime(), calledOff: z.boolean() }),
      ),
    }),
    async handle({ params }, { db, now }) {
      const series = await readSeries(db, db, params.id);
      const meetings = series.meetings.map(({ id, startsAt, calledOff }) => ({
        _id: id,
        startsAt: startsAt.toISOString(),
        calledOff,
      }));
      const nextId = leadingMeeting(series, now())?.id;
      return { body: { _id: series.id, every: series.every, nextId, meetings } };
    },
  }),

  route({
    method: 'post',
    path: '/series/{id}/meetings',
    summary: 'Add more dates to my series',
    caller: 'required',
    headers: idempotencyHeader,
    body: moreMeetingsInput,
    replies: { 201: 'The new meetings, soonest first.' },
    reply: z.strictObject({ insertedIds: z.array(z.string()) }),
    async handle({ caller, params, headers, body }, services) {
      const { db, now } = services;
      if (isGroupId(params.id)) await finishChange(services, params.id);
      const insertedIds = await withAllowance(services, 'groups', caller.uid, () =>
        writeOnce(services, caller, headers, [params, body], (transaction) =>
          extendSeries({ db, transaction, owner: caller, now: now() }, params.id, body),
        ),
      );
      return { status: 201, body: { insertedIds } };
    },
  }),
];
