import * as z from 'zod';
import { ACTIVE_STATUSES, bookingId, parseBookingId } from '../../domain/bookings/booking';
import { bookingInput, bookingPatch } from '../../domain/bookings/booking-input';
import { Refusal } from '../../domain/refusal';
import { mustBeOwnEmail, type Caller } from '../../platform/auth/authenticate';
import { ownPaging } from '../../platform/http/paging';
import { deleted, inserted, modified } from '../../platform/http/replies';
import { route, type Route } from '../../platform/http/route';
import { activeStatus, bookingReply, toBookingReply } from './booking-reply';
import { myBookings } from './my-bookings';

/** Decided by the id alone, so someone else's booking answers the same whether it exists or not. */
function groupOfOwnBooking(id: string, caller: Caller): string {
  const key = parseBookingId(id);
  if (!key) throw new Refusal('booking-not-found', 'Booking not found');
  if (key.userId !== caller.uid) throw new Refusal('not-yours', 'This booking is not yours.');
  return key.groupId;
}

export const bookingRoutes: Route[] = [
  route({
    method: 'post',
    path: '/bookings',
    summary: 'Book a place, or join the waitlist',
    caller: 'required',
    body: bookingInput,
    replies: { 201: 'A new booking.', 200: 'The booking that the caller already had.' },
    reply: inserted.extend({ status: activeStatus }),
    async handle({ caller, body: { groupId, guests, waitlist } }, { send }) {
      const outcome = await send(groupId, { type: 'book', by: caller, guests, waitlist });
      const insertedId = bookingId({ groupId, userId: caller.uid });
      const status = activeStatus.parse(outcome.status);
      return { status: outcome.changed ? 201 : 200, body: { insertedId, status } };
    },
  }),

  route({
    method: 'patch',
    path: '/bookings/{id}',
    summary: 'Change how many guests I bring',
    caller: 'required',
    body: bookingPatch,
    replies: { 200: 'The booking is as asked. A smaller party may have left the waitlist.' },
    reply: modified.extend({ status: activeStatus }),
    async handle({ caller, params, body: { guests } }, { send }) {
      const groupId = groupOfOwnBooking(params.id, caller);
      const { changed, status } = await send(groupId, { type: 'set-guests', by: caller, guests });
      return { body: { modifiedCount: Number(changed), status: activeStatus.parse(status) } };
    },
  }),

  route({
    method: 'post',
    path: '/bookings/{id}/confirm',
    summary: 'Say that I am still coming',
    caller: 'required',
    replies: { 200: 'The place will not be passed on.' },
    reply: modified,
    async handle({ caller, params }, { send }) {
      const groupId = groupOfOwnBooking(params.id, caller);
      const { changed } = await send(groupId, { type: 'confirm', by: caller });
      return { body: { modifiedCount: Number(changed) } };
    },
  }),

  route({
    method: 'delete',
    path: '/bookings/{id}',
    summary: 'Cancel my booking, or leave the waitlist',
    caller: 'required',
    replies: {
      200: 'The caller neither holds nor awaits a place. A finished meeting only leaves their lists.',
    },
    reply: deleted,
    async handle({ caller, params }, { send }) {
      const groupId = groupOfOwnBooking(params.id, caller);
      const { changed } = await send(groupId, { type: 'cancel', by: caller });
      return { body: { deletedCount: Number(changed) } };
    },
  }),

  route({
    method: 'get',
    path: '/myBookings',
    summary: 'List my bookings, booked and waiting, latest first',
    caller: 'required',
    query: ownPaging,
    replies: { 200: 'A page of bookings. A Link header with rel="next" names the next one.' },
    reply: z.array(bookingReply),
    async handle({ caller, query }, { db }) {
      mustBeOwnEmail(caller, query.email);
      const { items, next } = await myBookings(db, caller.uid, ACTIVE_STATUSES, query);
      return { body: items.map((item) => toBookingReply(item, caller.email)), next };
    },
  }),
];
