import * as z from 'zod';
import { BOOKING_STATUSES } from '../domain/bookings/booking';
import { NOT_AN_OBJECT, trueOrFalse } from '../domain/input/typed-input';
import { verbatim } from '../domain/language/phrase';
import type { Contracts } from './contract';
import { groupReply } from './groups';
import { modified } from './replies';

export const stillComingContracts = {
  'GET /still-coming/{token}': {
    summary: 'See what a "Still coming?" link is about',
    caller: 'ignored',
    replies: { 200: 'The booking that was asked.' },
    reply: z.strictObject({
      groupId: z.string(),
      status: z.enum(BOOKING_STATUSES),
      confirmed: z.boolean(),
      group: groupReply
        .extend({
          question: z.strictObject({ answerBy: z.iso.datetime(), open: z.boolean() }).nullable(),
        })
        .optional()
        .describe('Unless its member can no longer see it.'),
    }),
  },

  'POST /still-coming/{token}': {
    summary: 'Answer "Still coming?" without signing in',
    caller: 'ignored',
    body: z.object({ coming: trueOrFalse(verbatim('coming')) }, NOT_AN_OBJECT),
    replies: { 200: 'The booking is confirmed, or cancelled.' },
    reply: modified,
  },
} satisfies Contracts;
