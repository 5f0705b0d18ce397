import * as z from 'zod';
import { JOINING } from '../domain/clubs/club';
import { clubAnnouncementInput, clubInput, clubPatch } from '../domain/clubs/club-input';
import { CLUB_ROLES, ORGANISER_ROLES } from '../domain/clubs/membership';
import { choice } from '../domain/input/typed-input';
import { phrase, verbatim } from '../domain/language/phrase';
import type { Contracts } from './contract';
import { groupReply } from './groups';
import { idempotencyHeader, publicPaging } from './parameters';
import { deleted, inserted, modified } from './replies';

export const clubReply = z
  .strictObject({
    _id: z.string(),
    name: z.string(),
    description: z.string(),
    imageUrl: z.string(),
    cityId: z.string().nullable(),
    cityName: z.string().describe('Empty without a city.'),
    joining: z.enum(JOINING),
    memberCount: z.int(),
    awaitsApproval: z.boolean().describe('Then it works by its address, and is in no list.'),
    organisers: z.array(
      z.strictObject({
        userName: z.string(),
        userPhoto: z.string(),
        role: z.enum(ORGANISER_ROLES),
      }),
    ),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'Club' });

const ownClubReply = clubReply
  .extend({
    role: z.enum(CLUB_ROLES).nullable().describe("The caller's, if they have one."),
    news: z.boolean().optional().describe('Whether the caller gets its news.'),
  })
  .meta({ id: 'ClubDetail' });

const when = choice(verbatim('when'), phrase('input.wanted.when'), ['coming', 'past']);

export const clubContracts = {
  'GET /clubs': {
    summary: 'List clubs, latest first',
    caller: 'ignored',
    query: publicPaging,
    replies: { 200: 'A page of clubs. A Link header with rel="next" names the next one.' },
    reply: z.array(clubReply),
  },

  'GET /myClubs': {
    summary: 'List the clubs that I belong to or have applied to, latest first',
    caller: 'required',
    query: publicPaging,
    replies: { 200: 'A page of clubs. A Link header with rel="next" names the next one.' },
    reply: z.array(ownClubReply),
  },

  'POST /clubs': {
    summary: 'Start a club',
    caller: 'required',
    headers: idempotencyHeader,
    body: clubInput,
    replies: { 201: 'The new club, which the caller owns. Without an id, its name gives one.' },
    reply: inserted,
  },

  'GET /clubs/{id}': {
    summary: 'Read a club',
    caller: 'optional',
    replies: { 200: "The club, with the caller's role." },
    reply: ownClubReply,
  },

  'PATCH /clubs/{id}': {
    summary: 'Change my club',
    caller: 'required',
    body: clubPatch,
    replies: { 200: 'The club is as asked. Its id never changes.' },
    reply: modified,
  },

  'DELETE /clubs/{id}': {
    summary: 'Delete my club, with its groups',
    caller: 'required',
    replies: { 200: 'The club is gone. Its groups follow shortly, and its members are told.' },
    reply: deleted,
  },

  'GET /clubs/{id}/groups': {
    summary: "List a club's dates: those to come, soonest first, or the past ones, latest first",
    caller: 'optional',
    query: publicPaging.extend({ when: when.default('coming') }),
    replies: {
      200: 'A page of the groups that the caller may see. A Link header names the next one.',
    },
    reply: z.array(groupReply),
  },

  'POST /clubs/{id}/announcements': {
    summary: 'Write to the members of my club',
    caller: 'required',
    headers: idempotencyHeader,
    body: clubAnnouncementInput,
    replies: { 201: "It is on the club's page for members, and on its way by bell and mail." },
    reply: inserted,
  },

  'DELETE /clubs/{id}/announcements/{announcementId}': {
    summary: "Take a message off my club's page",
    caller: 'required',
    replies: { 200: 'Later members will not see it. Notices and mail that it caused stay.' },
    reply: deleted,
  },
} satisfies Contracts;
