import * as z from 'zod';
import { SITE } from '../../domain/site';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { readGroup } from '../../platform/firestore/read-documents';
import { lastingToken, redeem } from '../../platform/auth/tokens';
import { calendarFile } from './calendar-file';
import { calendarItem, feedItems } from './feed';

const feedReply = z.strictObject({
  url: z.url().describe('Secret: whoever has it sees the feed.'),
});

async function feedAddress({ db, settings }: Services, uid: string, reset: boolean) {
  const token = await lastingToken(db, uid, 'calendar', { reset });
  return { body: { url: `${settings.siteUrl}/api/calendars/${token}/feed.ics` } };
}

export const calendarRoutes: Route[] = [
  route({
    method: 'get',
    path: '/groups/{id}/calendar.ics',
    summary: 'Download a group as a calendar entry',
    caller: 'ignored',
    replies: { 200: 'One event, with no meeting link.' },
    reply: z.string(),
    contentType: 'text/calendar',
    async handle({ params }, services) {
      const group = await readGroup(services.db, params.id);
      return {
        headers: { 'Content-Disposition': 'attachment; filename="group.ics"' },
        body: await calendarFile([calendarItem(group)], services),
      };
    },
  }),

  route({
    method: 'get',
    path: '/me/calendar',
    summary: 'Get the address of my calendar feed',
    caller: 'required',
    writes: true,
    replies: { 200: 'The same address until it is reset.' },
    reply: feedReply,
    handle: ({ caller }, services) => feedAddress(services, caller.uid, false),
  }),

  route({
    method: 'post',
    path: '/me/calendar/reset',
    summary: 'Move my calendar feed to a new address',
    caller: 'required',
    replies: { 200: 'The new address. The old one answers 404.' },
    reply: feedReply,
    handle: ({ caller }, services) => feedAddress(services, caller.uid, true),
  }),

  route({
    method: 'get',
    path: '/calendars/{token}/feed.ics',
    summary: "Subscribe to a member's bookings and groups",
    caller: 'ignored',
    replies: { 200: 'The feed, with no meeting links.' },
    reply: z.string(),
    contentType: 'text/calendar',
    async handle({ params }, services) {
      const { uid } = await redeem(services.db, params.token, 'calendar');
      return {
        body: await calendarFile(
          await feedItems(services.db, uid, services.now()),
          services,
          SITE.name,
        ),
      };
    },
  }),
];
