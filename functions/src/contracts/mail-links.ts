import * as z from 'zod';
import { LINK_ROLES } from '../domain/clubs/club-input';
import {
  bookByMailInput,
  finishInput,
  joinByMailInput,
  signInByMailInput,
} from '../domain/mail-links/mail-link-input';
import { activeStatus } from './bookings';
import { clubReply } from './clubs';
import type { Contracts } from './contract';
import { groupReply } from './groups';
import { modified, refusalReply } from './replies';

const MAILED = {
  202: 'A mail is on its way. The reply is the same for an address with an account.',
};

const sent = z.strictObject({ email: z.string() });

const heldUntil = z.iso
  .datetime()
  .nullable()
  .describe('Null if no places are held, and so are decided when the link is used.');

const linkReply = z.strictObject({
  state: z.enum(['open', 'used', 'expired']),
  purpose: z.enum(['book', 'join', 'sign-in', 'invitation']),
  next: z.string().describe('The path of its group or club, or the one that was asked for.'),
  group: groupReply.optional().describe('Unless it is gone, or now for members only.'),
  club: clubReply.optional().describe('The club to join, unless it is gone.'),
  invitedAs: z.enum(LINK_ROLES).nullable().describe('The role, if its invitation still works.'),
  guests: z.int(),
  fewerGuests: z.boolean().describe('True if the group no longer allows all who were asked for.'),
  moved: z.boolean().describe('True if the start is no longer that in the mail.'),
  heldUntil,
  person: z
    .strictObject({
      email: z.string().describe('Partly hidden, as the mail may have been forwarded.'),
      name: z.string().describe("The account's, or else the typed one. It may be empty."),
      suggestedName: z
        .string()
        .optional()
        .describe("Of an invitation: the list's, or else a guess from the address."),
      account: z
        .enum(['none', 'verified', 'unverified'])
        .describe('Firebase removes the password of an unverified one when a link signs it in.'),
      status: activeStatus.nullable().describe('Of the booking that they have already.'),
      isCaller: z.boolean(),
      answers: z
        .record(z.string(), z.string())
        .describe('Those typed that still answer a question of the group, by its id.'),
    })
    .optional()
    .describe('While it is open.'),
});

const finished = z.strictObject({
  outcome: z.enum([
    'booked',
    'waitlisted',
    'requested',
    'joined',
    'applied',
    'signed-in',
    'refused',
  ]),
  already: z.boolean().describe('True if it was so before, and nothing has changed.'),
  refusal: refusalReply.optional(),
});

export const mailLinkContracts = {
  'POST /bookings/by-mail': {
    summary: 'Ask for a link that books, and hold the places meanwhile',
    caller: 'ignored',
    body: bookByMailInput,
    replies: MAILED,
    reply: sent.extend({ heldUntil }),
  },

  'POST /clubs/{id}/members/by-mail': {
    summary: 'Ask for a link that joins a club',
    caller: 'ignored',
    body: joinByMailInput,
    replies: MAILED,
    reply: sent,
  },

  'POST /sign-in/by-mail': {
    summary: 'Ask for a link that signs in',
    caller: 'ignored',
    body: signInByMailInput,
    replies: MAILED,
    reply: sent,
  },

  'GET /finish/{token}': {
    summary: 'See what a mailed link is for',
    caller: 'optional',
    replies: { 200: 'Nothing has changed.' },
    reply: linkReply,
  },

  'POST /finish/{token}/sign-in': {
    summary:
      "Get what Firebase's signInWithEmailLink takes. An invitation gives none for a verified account",
    caller: 'ignored',
    replies: { 200: 'The mailed link now has ten minutes left at most.' },
    reply: z.strictObject({ email: z.string(), link: z.string() }),
  },

  'POST /finish/{token}': {
    summary: 'Do what a mailed link is for, signed in with its address',
    caller: 'required',
    body: finishInput,
    replies: {
      200: 'The link is used up, even if the booking or the joining was refused. Only answers that will not do leave it open.',
    },
    reply: finished,
  },

  'POST /finish/{token}/accept': {
    summary: 'Accept an invitation for the verified account of its address, without signing in',
    caller: 'ignored',
    replies: { 200: 'The invitation is used up, even if the joining was refused.' },
    reply: finished,
  },

  'POST /stop-links/{token}': {
    summary: 'Stop mailing links to an address for 30 days',
    caller: 'ignored',
    replies: { 200: 'None will be sent.' },
    reply: modified,
  },
} satisfies Contracts;
