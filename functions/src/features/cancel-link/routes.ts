import type { cancelLinkContracts } from '../../contracts/cancel-link';
import { isActive, type Booking } from '../../domain/bookings/booking';
import { cancelLinkState, type CancelLinkState } from '../../domain/bookings/cancel-link';
import type { Group } from '../../domain/groups/group';
import { DOCUMENTS } from '../../domain/storage/documents';
import { stillSees } from '../../platform/auth/authorise';
import { redeemCancelToken } from '../../platform/auth/tokens';
import { readAll, toBooking, toGroup } from '../../platform/firestore/read-documents';
import type { Routes } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { toGroupReply } from '../groups/group-reply';

interface Linked {
  booking: Booking;
  group: Group;
  state: CancelLinkState;
  cancellable: boolean;
}

/** Null once the group is deleted. */
async function readLinked({ db, now }: Services, token: string): Promise<Linked | null> {
  const { groupId, userId } = await redeemCancelToken(db, token);
  const paths = [DOCUMENTS.group(groupId), DOCUMENTS.booking(groupId, userId)];
  const [storedGroup, storedBooking] = await readAll(db, paths);
  if (!storedGroup?.exists || !storedBooking?.exists) return null;
  const [group, booking] = [toGroup(storedGroup), toBooking(storedBooking)];
  const state = cancelLinkState(booking, group, now());
  return { booking, group, state, cancellable: isActive(booking) && state === booking.status };
}

export const cancelLinkRoutes: Routes<typeof cancelLinkContracts> = {
  'GET /cancel/{token}': async ({ params }, services) => {
    const linked = await readLinked(services, params.token);
    if (!linked) return { body: { state: 'deleted' } };
    const { booking, group, state, cancellable } = linked;
    const { places, bookedAt, revision } = booking;
    return {
      body: {
        state,
        booking: cancellable ? { places, bookedAt: bookedAt.toISOString(), revision } : undefined,
        group: (await stillSees(services.db, booking, group)) ? toGroupReply(group) : undefined,
      },
    };
  },

  'POST /cancel/{token}': async ({ params, body }, services) => {
    const linked = await readLinked(services, params.token);
    if (!linked?.cancellable) return { body: { deletedCount: 0 } };
    const { groupId, userId: uid } = linked.booking;
    const { changed } = await services.sendCommand(groupId, {
      type: 'cancel',
      by: { uid },
      ...body,
    });
    return { body: { deletedCount: Number(changed) } };
  },
};
