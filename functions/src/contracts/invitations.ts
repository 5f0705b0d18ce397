import * as z from 'zod';
import { invitationInput } from '../domain/invitations/invitation-input';
import { LIMITS } from '../domain/limits';
import type { Contracts } from './contract';

const stopped = z.strictObject({ unsubscribed: z.literal(true) });

export const invitationContracts = {
  'POST /clubs/{id}/invitations': {
    summary: 'Invite a list of people by mail, or see how the list is read',
    caller: 'required',
    body: invitationInput,
    bodyBytes: LIMITS.listBytes,
    replies: {
      200: 'Unless it is a preview, the mails are on their way. Members, the banned and those who want no invitation get none, and the reply is the same for them.',
    },
    reply: z.strictObject({
      people: z.array(
        z.strictObject({ name: z.string().describe('It may be empty.'), email: z.string() }),
      ),
      skipped: z.array(
        z.strictObject({ line: z.int().describe('Counted from 1.'), reason: z.string() }),
      ),
      alreadyInvited: z
        .int()
        .describe(
          `How many of the people were on a list of this club in the last ${LIMITS.invitationDays} days. They are not counted again, and are mailed only if their mail has yet to go.`,
        ),
      left: z.int().describe('How many more can be invited today.'),
      rest: z.int().optional().describe('With `asManyAsFit`, how many did not fit today.'),
    }),
  },

  'DELETE /clubs/{id}/invitations': {
    summary: 'Withdraw all of the club’s open invitations',
    caller: 'required',
    replies: {
      200: 'Their links have ended and their addresses are erased. They still count as invited. No number is given, since it would tell who has answered.',
    },
    reply: z.strictObject({ withdrawn: z.literal(true) }),
  },

  'POST /unsubscribe/club-invitations/{token}': {
    summary: 'Decline an invitation',
    caller: 'ignored',
    replies: { 200: 'The address is erased, and this club never invites it again.' },
    reply: stopped,
  },

  'POST /unsubscribe/invitations/{token}': {
    summary: 'Stop invitations from every club, in one click (RFC 8058)',
    caller: 'ignored',
    replies: { 200: 'No club invites the address again.' },
    reply: stopped,
  },

  'GET /unsubscribe/invitations/{token}': {
    summary: 'Go to the page that stops invitations, for a mail program that cannot post',
    caller: 'ignored',
    replies: { 303: 'The page is in the Location header.' },
    reply: z.strictObject({}),
  },
} satisfies Contracts;
