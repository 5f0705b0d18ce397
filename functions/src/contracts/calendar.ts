import * as z from 'zod';
import type { Contracts } from './contract';

const feedReply = z.strictObject({
  url: z.url().describe('Secret: whoever has it sees the feed.'),
});

export const calendarContracts = {
  'GET /groups/{id}/calendar.ics': {
    summary: 'Download a group as a calendar entry',
    caller: 'ignored',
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
    replies: { 200: 'The new address. The old one answers 404.' },
    reply: feedReply,
  },

  'GET /calendars/{token}/feed.ics': {
    summary: "Subscribe to a member's bookings and groups",
    caller: 'ignored',
    replies: { 200: 'The feed, with no meeting links.' },
    reply: z.string(),
    contentType: 'text/calendar',
  },
} satisfies Contracts;
