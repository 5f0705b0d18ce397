import * as z from 'zod';
import { groupPatch } from '../domain/groups/group-input';
import { moreMeetingsInput, seriesPatch } from '../domain/groups/organiser-input';
import { choice } from '../domain/input/typed-input';
import { phrase, verbatim } from '../domain/language/phrase';
import { LIMITS } from '../domain/limits';
import { RHYTHMS } from '../domain/series/series';
import type { Contracts } from './contract';
import { idempotencyHeader } from './parameters';
import { modified } from './replies';

export const comparedField = groupPatch.keyof().exclude(['startDate']);

const laterReply = z.strictObject({
  meetings: z
    .array(
      z.strictObject({
        _id: z.string(),
        startsAt: z.iso.datetime(),
        timeZone: z.string(),
        status: z.enum(['upcoming', 'happening', 'done', 'called-off']),
        movedByHand: z.boolean().describe('Whether it was moved off the rhythm by itself.'),
        differs: z
          .array(comparedField)
          .describe('The fields in which it differs from this meeting.'),
      }),
    )
    .describe('Those that the change would reach, soonest first.'),
  people: z.int().describe('How many would be told, each counted once.'),
  morePeople: z
    .boolean()
    .describe(`Whether counting stopped at ${LIMITS.bookingsCounted} bookings.`),
});

const change = choice(verbatim('change'), phrase('input.wanted.change'), [
  'edit',
  'call-off',
  'delete',
]);

export const seriesContracts = {
  'GET /groups/{id}/later': {
    summary: 'See what a change to this and all later meetings would reach',
    caller: 'required',
    query: z.object({ change: change.default('edit') }),
    replies: { 200: 'The meetings, and how many people would be told. Nothing is changed.' },
    reply: laterReply,
  },

  'GET /series/{id}': {
    summary: 'List the meetings of a series',
    caller: 'optional',
    replies: { 200: 'Its meetings, soonest first.' },
    reply: z.strictObject({
      _id: z.string(),
      every: z.enum(RHYTHMS),
      keepAhead: z.int().describe('How many dates it keeps to come by itself; 0 if it does not.'),
      nextId: z.string().optional().describe('The next meeting not called off, else the last.'),
      meetings: z.array(
        z.strictObject({ _id: z.string(), startsAt: z.iso.datetime(), calledOff: z.boolean() }),
      ),
    }),
  },

  'PATCH /series/{id}': {
    summary: 'Have my series keep itself going, or stop that with 0',
    caller: 'required',
    body: seriesPatch,
    replies: {
      200: 'Any dates that are missing follow shortly. Stopping leaves those that exist.',
    },
    reply: modified,
  },

  'POST /series/{id}/meetings': {
    summary: 'Add more dates to my series',
    caller: 'required',
    headers: idempotencyHeader,
    body: moreMeetingsInput,
    replies: { 201: 'The new meetings, soonest first.' },
    reply: z.strictObject({ insertedIds: z.array(z.string()) }),
  },
} satisfies Contracts;
