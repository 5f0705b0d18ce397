import { stillComingContracts } from '../../contracts/still-coming';
import { hasConfirmed } from '../../domain/bookings/booking';
import { bookingNotFound } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { redeem } from '../../platform/auth/tokens';
import { readGroup, toBooking } from '../../platform/firestore/read-documents';
import type { Routes } from '../../platform/http/route';

export const stillComingRoutes: Routes<typeof stillComingContracts> = {
  'GET /still-coming/{token}': async ({ params }, { db }) => {
    const { uid, groupId } = await redeem(db, params.token, 'answer');
    const group = await readGroup(db, groupId);
    const stored = await db.doc(DOCUMENTS.booking(groupId, uid)).get();
    if (!stored.exists) throw bookingNotFound();
    const booking = toBooking(stored);
    return { body: { groupId, status: booking.status, confirmed: hasConfirmed(booking, group) } };
  },

  'POST /still-coming/{token}': async ({ params, body }, { db, sendCommand }) => {
    const { uid, groupId } = await redeem(db, params.token, 'answer');
    const type = body.coming ? 'confirm' : 'cancel';
    const { changed } = await sendCommand(groupId, { type, by: { uid } });
    return { body: { modifiedCount: Number(changed) } };
  },
};
