import * as z from 'zod';
import {
  invitationLinkInput,
  joinInput,
  LINK_ROLES,
  membershipPatch,
} from '../domain/clubs/club-input';
import { CLUB_ROLES } from '../domain/clubs/membership';
import { choice, singleLine } from '../domain/input/typed-input';
import { phrase, verbatim } from '../domain/language/phrase';
import { LIMITS } from '../domain/limits';
import type { Contracts } from './contract';
import { publicPaging } from './parameters';
import { deleted, inserted, modified } from './replies';

const memberReply = z
  .strictObject({
    userId: z.string(),
    userName: z.string(),
    userPhoto: z.string(),
    role: z.enum(CLUB_ROLES),
    joinedAt: z.iso.datetime(),
    attended: z.int().describe('Dates where they were ticked in.'),
    missed: z.int().describe('Dates where they had a place, and only others were ticked in.'),
  })
  .meta({ id: 'Member' });

const status = choice(verbatim('status'), phrase('input.wanted.rosterStatus'), [
  'members',
  'applicants',
  'banned',
]);

export const memberContracts = {
  'POST /clubs/{id}/members': {
    summary: 'Join a club, or apply to it',
    caller: 'required',
    body: joinInput,
    replies: { 201: "The caller's new role.", 200: 'The role that the caller already had.' },
    reply: inserted.extend({ role: z.enum(CLUB_ROLES) }),
  },

  'GET /clubs/{id}/members': {
    summary: "List or search my club's members, applicants or bans, latest first",
    caller: 'required',
    query: publicPaging.extend({
      status: status.default('members'),
      search: singleLine(verbatim('search'), LIMITS.search).optional(),
    }),
    replies: { 200: 'A page of people. A Link header with rel="next" names the next one.' },
    reply: z.array(memberReply),
  },

  'GET /clubs/{id}/members.csv': {
    summary: 'Download the members for a spreadsheet',
    caller: 'required',
    replies: { 200: 'UTF-8 with a byte order mark.' },
    reply: z.string(),
    contentType: 'text/csv',
  },

  'GET /clubs/{id}/members/{uid}/attendance': {
    summary: 'List the dates that someone attended and missed, where the door list was used',
    caller: 'required',
    replies: { 200: 'Latest first. A date counts once it has ended.' },
    reply: z.array(
      z.strictObject({
        groupId: z.string(),
        groupName: z.string(),
        startsAt: z.iso.datetime(),
        timeZone: z.string(),
        attended: z.boolean(),
      }),
    ),
  },

  'PATCH /clubs/{id}/members/{uid}': {
    summary: 'Admit, ban, give or take back a role, hand the club over, or switch my news',
    caller: 'required',
    body: membershipPatch,
    replies: { 200: 'It is as asked. An owner who hands over becomes an organiser.' },
    reply: modified,
  },

  'DELETE /clubs/{id}/members/{uid}': {
    summary: 'Leave a club, or remove a member, decline an applicant or lift a ban',
    caller: 'required',
    replies: { 200: 'They have no role in the club. Their bookings stay.' },
    reply: deleted,
  },

  'POST /clubs/{id}/invitation-links': {
    summary: 'Get a link that lets someone in without approval, or gives them a role',
    caller: 'required',
    body: invitationLinkInput,
    replies: {
      200: `For members, the same link until it is reset. For a role, a new one that works once, for ${LIMITS.roleLinkDays} days.`,
    },
    reply: z.strictObject({
      url: z.url(),
      invitation: z.string().describe('What the link passes to POST /clubs/{id}/members.'),
      expiresAt: z.iso.datetime().optional(),
    }),
  },

  'DELETE /clubs/{id}/invitation-links': {
    summary: 'Void the unused links that give a role',
    caller: 'required',
    replies: { 200: "The members' link stays." },
    reply: deleted,
  },

  'GET /clubs/{id}/invitation-links/{token}': {
    summary: 'See what an invitation link offers',
    caller: 'ignored',
    replies: { 200: 'The link still works.' },
    reply: z.strictObject({ role: z.enum(LINK_ROLES) }),
  },
} satisfies Contracts;
