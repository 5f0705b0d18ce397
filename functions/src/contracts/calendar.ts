import * as z from 'zod';
import type { Contracts } from './contract';

const feedReply = z.strictObject({
  url: z.url().describe('Secret: whoever has it sees the feed.'),
});

export const calendarContracts = {
  'GET /groups/{id}/calendar.ics': {
    summary: 'Download a group as a calendar entry',
    caller: 'optional',
    replies: { 200: 'One event, with no meeting link.' },
    reply: z.string(),
    contentType: 'text/calendar',
  },

  'GET /me/calendar': {
    summary: 'Get the address of my calendar feed',
    caller: 'required',
    writes: true,
    replies: { 200: 'The same address until it is reset.' },
    reply: feedReply,
  },

  'POST /me/calendar/reset': {
    summary: 'Move my calendar feed to a new address',
    caller: 'required',
    replies: {
      200: 'The new address. The old one answers 404, and so do those of my clubs’ feeds.',
    },
    reply: feedReply,
  },

  'GET /calendars/{token}/feed.ics': {
    summary: "Subscribe to a member's bookings and groups",
    caller: 'ignored',
    replies: { 200: 'The feed, with no meeting links.' },
    reply: z.string(),
    contentType: 'text/calendar',
  },

  'GET /clubs/{id}/calendar.ics': {
    summary: "Subscribe to a club's dates",
    caller: 'optional',
    query: z.object({
      lang: z
        .string()
        .optional()
        .describe('A language such as `de`, for a calendar that sends none.')
        .catch(undefined),
    }),
    replies: { 200: 'The dates that the caller may see, from a month ago.' },
    reply: z.string(),
    contentType: 'text/calendar',
  },

  'GET /clubs/{id}/calendar': {
    summary: "Get the address of my club's feed for members",
    caller: 'required',
    writes: true,
    replies: { 200: 'The same address until I reset my own feed.' },
    reply: feedReply,
  },

  'GET /calendars/{token}/clubs/{id}/feed.ics': {
    summary: "Subscribe to a club's dates as a member",
    caller: 'ignored',
    replies: { 200: 'All of its dates, or only the public ones once the member has left.' },
    reply: z.string(),
    contentType: 'text/calendar',
  },
} satisfies Contracts;
