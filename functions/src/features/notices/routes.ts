import * as z from 'zod';
import { bookingSchema, hasConfirmed } from '../../domain/bookings/booking';
import { DOCUMENTS } from '../../domain/storage/documents';
import { MAIL_TOPICS } from '../../domain/notices/preferences';
import { Refusal } from '../../domain/refusal';
import { NOT_AN_OBJECT } from '../../domain/input/typed-input';
import { modified } from '../../platform/http/replies';
import { route, type Route } from '../../platform/http/route';
import { readGroup, toBooking } from '../../platform/firestore/read-documents';
import { redeem } from '../../platform/auth/tokens';

/** What the links in a mail call. Only a POST changes anything, so a mail scanner cannot. */
export const noticeRoutes: Route[] = [
  route({
    method: 'post',
    path: '/unsubscribe/{token}',
    summary: 'Stop all mail, in one click (RFC 8058)',
    caller: 'ignored',
    replies: { 200: 'Every topic is off. The bell goes on.' },
    reply: z.strictObject({ unsubscribed: z.literal(true) }),
    async handle({ params }, { db }) {
      const { uid } = await redeem(db, params.token, 'unsubscribe');
      const allOff = Object.fromEntries(MAIL_TOPICS.map((topic) => [topic, false]));
      await db.doc(DOCUMENTS.preferences(uid)).set(allOff);
      return { body: { unsubscribed: true as const } };
    },
  }),

  route({
    method: 'get',
    path: '/unsubscribe/{token}',
    summary: 'Go to the page that unsubscribes, for a mail program that cannot post',
    caller: 'ignored',
    replies: { 303: 'The page is in the Location header.' },
    reply: z.strictObject({}),
    handle({ params }, { settings }) {
      const page = `${settings.siteUrl}/unsubscribe/${encodeURIComponent(params.token)}`;
      return { status: 303, headers: { Location: page }, body: {} };
    },
  }),

  route({
    method: 'get',
    path: '/still-coming/{token}',
    summary: 'See what a "Still coming?" link is about',
    caller: 'ignored',
    replies: { 200: 'The booking that was asked.' },
    reply: z.strictObject({
      groupId: z.string(),
      status: z.enum(bookingSchema.shape.status.options),
      confirmed: z.boolean(),
    }),
    async handle({ params }, { db }) {
      const { uid, groupId } = await redeem(db, params.token, 'answer');
      const group = await readGroup(db, groupId);
      const stored = await db.doc(DOCUMENTS.booking(groupId, uid)).get();
      if (!stored.exists) throw new Refusal('booking-not-found', 'Booking not found');
      const booking = toBooking(stored);
      return { body: { groupId, status: booking.status, confirmed: hasConfirmed(booking, group) } };
    },
  }),

  route({
    method: 'post',
    path: '/still-coming/{token}',
    summary: 'Answer "Still coming?" without signing in',
    caller: 'ignored',
    body: z.object(
      { coming: z.boolean({ error: 'coming must be true or false.' }) },
      NOT_AN_OBJECT,
    ),
    replies: { 200: 'The booking is confirmed, or cancelled.' },
    reply: modified,
    async handle({ params, body }, { db, send }) {
      const { uid, groupId } = await redeem(db, params.token, 'answer');
      const type = body.coming ? 'confirm' : 'cancel';
      const { changed } = await send(groupId, { type, by: { uid } });
      return { body: { modifiedCount: Number(changed) } };
    },
  }),

  route({
    method: 'get',
    path: '/features',
    summary: 'See what this site is set up for',
    caller: 'ignored',
    replies: { 200: 'The same for everyone.' },
    reply: z.strictObject({ mail: z.boolean().describe('Whether notices go out by mail too.') }),
    handle(_, { settings }) {
      const headers = { 'Cache-Control': 'public, max-age=300' };
      return { headers, body: { mail: settings.smtp !== null } };
    },
  }),
];
