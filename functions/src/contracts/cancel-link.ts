import * as z from 'zod';
import { CANCEL_LINK_STATES } from '../domain/bookings/cancel-link';
import { NOT_AN_OBJECT, wholeNumber } from '../domain/input/typed-input';
import { verbatim } from '../domain/language/phrase';
import type { Contracts } from './contract';
import { groupReply } from './groups';
import { deleted } from './replies';

export const cancelLinkContracts = {
  'GET /cancel/{token}': {
    summary: 'See what a mailed link would cancel',
    caller: 'ignored',
    replies: { 200: 'The booking as it is now, which may be newer than the mail.' },
    reply: z.strictObject({
      state: z
        .enum(CANCEL_LINK_STATES)
        .describe('Only `booked`, `waitlisted` and `requested` can be cancelled.'),
      booking: z
        .strictObject({ places: z.int(), bookedAt: z.iso.datetime(), revision: z.int() })
        .optional()
        .describe('If it can be cancelled.'),
      group: groupReply.optional().describe('Unless it is deleted, or closed to its member.'),
    }),
  },

  'POST /cancel/{token}': {
    summary: 'Cancel a booking or leave a waitlist without signing in',
    caller: 'ignored',
    body: z.object(
      {
        revision: wholeNumber(verbatim('revision'), 0, 1e9).describe(
          'From the GET. A booking that has changed since is kept.',
        ),
      },
      NOT_AN_OBJECT,
    ),
    replies: { 200: 'The booking is cancelled, or there was nothing to cancel.' },
    reply: deleted,
  },
} satisfies Contracts;
