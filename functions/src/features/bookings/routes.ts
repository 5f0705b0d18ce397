import { activeStatus, bookingContracts } from '../../contracts/bookings';
import { ACTIVE_STATUSES, bookingId, parseBookingId } from '../../domain/bookings/booking';
import { phrase } from '../../domain/language/phrase';
import { bookingNotFound, Refusal } from '../../domain/refusal';
import { mustBeOwnEmail, type Caller } from '../../platform/auth/authenticate';
import type { Routes } from '../../platform/http/route';
import { toBookingReply } from './booking-reply';
import { myBookings } from './my-bookings';

/** Decided by the id alone, so someone else's booking answers the same whether it exists or not. */
function groupOfOwnBooking(id: string, caller: Caller): string {
  const key = parseBookingId(id);
  if (!key) throw bookingNotFound();
  if (key.userId !== caller.uid) throw new Refusal('not-yours', phrase('refusals.notOwnBooking'));
  return key.groupId;
}

export const bookingRoutes: Routes<typeof bookingContracts> = {
  'POST /bookings': async ({ caller, body: { groupId, ...party } }, { sendCommand }) => {
    const outcome = await sendCommand(groupId, { type: 'book', by: caller, ...party });
    const insertedId = bookingId({ groupId, userId: caller.uid });
    const status = activeStatus.parse(outcome.status);
    return { status: outcome.changed ? 201 : 200, body: { insertedId, status } };
  },

  'PATCH /bookings/{id}': async ({ caller, params, body }, { sendCommand }) => {
    const groupId = groupOfOwnBooking(params.id, caller);
    const { changed, status } = await sendCommand(groupId, {
      type: 'change-booking',
      by: caller,
      ...body,
    });
    return { body: { modifiedCount: Number(changed), status: activeStatus.parse(status) } };
  },

  'POST /bookings/{id}/confirm': async ({ caller, params }, { sendCommand }) => {
    const groupId = groupOfOwnBooking(params.id, caller);
    const { changed } = await sendCommand(groupId, { type: 'confirm', by: caller });
    return { body: { modifiedCount: Number(changed) } };
  },

  'DELETE /bookings/{id}': async ({ caller, params }, { sendCommand }) => {
    const groupId = groupOfOwnBooking(params.id, caller);
    const { changed } = await sendCommand(groupId, { type: 'cancel', by: caller });
    return { body: { deletedCount: Number(changed) } };
  },

  'GET /myBookings': async ({ caller, query }, { db }) => {
    mustBeOwnEmail(caller, query.email);
    const { items, next } = await myBookings(db, caller.uid, ACTIVE_STATUSES, query);
    return { body: items.map((item) => toBookingReply(item, caller.email)), next };
  },
};
