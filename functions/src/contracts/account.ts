import * as z from 'zod';
import { LIMITS } from '../domain/limits';
import type { Contracts } from './contract';
import { deleted } from './replies';

const records = z.array(z.record(z.string(), z.unknown()));

const exportReply = z.strictObject({
  exportedAt: z.iso.datetime(),
  account: z.record(z.string(), z.unknown()),
  mailPreferences: z.record(z.string(), z.boolean()),
  mailLocale: z.string().describe('Empty unless one is stored.'),
  privacy: z.record(z.string(), z.boolean()),
  pictures: records.describe('Each with the address to download it from.'),
  groupMessages: records.describe("Written in groups' conversations."),
  groups: records.describe('With their private fields and announcements.'),
  createdForClubs: z.array(z.string()).describe('The ids of groups that belong to a club.'),
  bookings: records,
  answers: records.describe("To groups' questions."),
  turns: records.describe('For each series or club, the draws that gave a place or none.'),
  notices: records,
  mailed: records.describe('For each group, what was last mailed about it.'),
  contactMessages: records,
  reports: records,
  operatorLog: records.describe(
    'What operators did about this account or its content, or it did as one.',
  ),
  removedFromSeries: z.array(z.string()),
  memberships: records,
  attendance: records.describe('For each club, the dates attended and missed.'),
  mailLinks: records.describe('Links and invitations for this address that still work.'),
  invitationStops: z
    .strictObject({ allClubs: z.boolean(), clubIds: z.array(z.string()) })
    .nullable()
    .describe('Who may not invite this address by mail. Null unless the address is verified.'),
  complete: z.boolean().describe(`False if a list was cut off at ${LIMITS.exported} entries.`),
});

export const accountContracts = {
  'GET /me/export': {
    summary: 'Download all my data',
    caller: 'required',
    writes: true,
    replies: { 200: 'All that is stored of the caller.' },
    reply: exportReply,
  },

  'DELETE /me': {
    summary: `Delete my account, within ${LIMITS.freshSignInMinutes} minutes of signing in`,
    caller: 'required',
    replies: { 200: 'The account is closed. Its groups, bookings and other data follow shortly.' },
    reply: deleted,
  },
} satisfies Contracts;
