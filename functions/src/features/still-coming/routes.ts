import { stillComingContracts } from '../../contracts/still-coming';
import { hasConfirmed } from '../../domain/bookings/booking';
import type { Group } from '../../domain/groups/group';
import { bookingNotFound } from '../../domain/refusal';
import { stillSees } from '../../platform/auth/authorise';
import { redeem } from '../../platform/auth/tokens';
import { findBooking, readGroup } from '../../platform/firestore/read-documents';
import type { Routes } from '../../platform/http/route';
import { toGroupReply } from '../groups/group-reply';

function toAskedGroup(group: Group) {
  const { question: asked } = group;
  const question = asked && { answerBy: asked.answerBy.toISOString(), open: asked.open };
  return { ...toGroupReply(group), question };
}

export const stillComingRoutes: Routes<typeof stillComingContracts> = {
  'GET /still-coming/{token}': async ({ params }, { db }) => {
    const { uid, groupId } = await redeem(db, params.token, 'answer');
    const group = await readGroup(db, groupId);
    const booking = await findBooking(db, groupId, uid);
    if (!booking) throw bookingNotFound();
    const seen = (await stillSees(db, booking, group)) ? toAskedGroup(group) : undefined;
    const confirmed = hasConfirmed(booking, group);
    return { body: { groupId, status: booking.status, confirmed, group: seen } };
  },

  'POST /still-coming/{token}': async ({ params, body }, { db, sendCommand }) => {
    const { uid, groupId } = await redeem(db, params.token, 'answer');
    const type = body.coming ? 'confirm' : 'cancel';
    const { changed } = await sendCommand(groupId, { type, by: { uid } });
    return { body: { modifiedCount: Number(changed) } };
  },
};
