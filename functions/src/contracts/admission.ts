import * as z from 'zod';
import { BOOKING_STATUSES, PLACINGS } from '../domain/bookings/booking';
import { verdictInput, verdictsInput } from '../domain/groups/organiser-input';
import { activeStatus } from './bookings';
import type { Contracts } from './contract';
import { modified, refusalReply } from './replies';

const verdictsReply = modified.extend({
  people: z.array(
    z.strictObject({
      userId: z.string(),
      changed: z.boolean().describe('False if they had no open request, or if it was refused.'),
      status: activeStatus.nullable().describe('Null unless they hold, await or ask for a place.'),
      refusal: refusalReply.optional(),
    }),
  ),
});

const drawReply = z.strictObject({
  seed: z.string().nullable().describe('Null until the draw.'),
  people: z.array(
    z.strictObject({
      userId: z.string(),
      userName: z.string(),
      userPhoto: z.string(),
      guests: z.int(),
      missed: z.int().describe('The draws in a row that they have missed before this one.'),
      rank: z.int().nullable().describe('From 1. Null until the draw.'),
      result: z.enum(PLACINGS).nullable().describe('What the draw gave them.'),
      status: z.enum(BOOKING_STATUSES).describe('Where they stand now.'),
    }),
  ),
});

export const admissionContracts = {
  'POST /groups/{id}/attendees/{userId}/admit': {
    summary: 'Admit a request, or give free places to someone who is waiting',
    caller: 'required',
    body: verdictInput,
    replies: {
      200: 'Where they now stand, of which they are told. Without room, a request joins the line.',
    },
    reply: modified.extend({ status: activeStatus }),
  },
  'POST /groups/{id}/attendees/{userId}/decline': {
    summary: 'Decline a request',
    caller: 'required',
    body: verdictInput,
    replies: { 200: 'They are told, and cannot ask for this date again.' },
    reply: modified,
  },
  'POST /groups/{id}/requests/admit': {
    summary: 'Admit several requests, in this order',
    caller: 'required',
    body: verdictsInput,
    replies: { 200: 'What became of each. Anyone without an open request is passed over.' },
    reply: verdictsReply,
  },
  'POST /groups/{id}/requests/decline': {
    summary: 'Decline several requests',
    caller: 'required',
    body: verdictsInput,
    replies: { 200: 'What became of each. Anyone without an open request is passed over.' },
    reply: verdictsReply,
  },
  'GET /groups/{id}/draw': {
    summary: "See the order of my group's draw",
    caller: 'required',
    replies: { 200: 'Everyone in it, by rank. Before the draw: who has asked, most misses first.' },
    reply: drawReply,
  },
  'POST /groups/{id}/draw': {
    summary: 'Draw now',
    caller: 'required',
    replies: { 200: 'It is drawn. Past 200 requests, the rest of the results follow shortly.' },
    reply: modified,
  },
} satisfies Contracts;
