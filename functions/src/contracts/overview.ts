import * as z from 'zod';
import type { Contracts } from './contract';
import { ownEmail } from './parameters';

const overviewReply = z.strictObject({
  groupsCreated: z.int(),
  groupsApplied: z.int().describe('Bookings that hold a place.'),
});

export const overviewContracts = {
  'GET /overview': {
    summary: 'Count my groups and bookings',
    caller: 'required',
    query: ownEmail,
    replies: { 200: 'The two counts.' },
    reply: overviewReply,
  },
} satisfies Contracts;
