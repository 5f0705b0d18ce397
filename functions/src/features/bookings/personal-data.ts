import type { Firestore } from 'firebase-admin/firestore';
import { BOOKING_STATUSES } from '../../domain/bookings/booking';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { newId } from '../../platform/firestore/new-id';
import { readGroups, toBooking } from '../../platform/firestore/read-documents';
import { asRecords, type Eraser, type Exporters } from '../../platform/personal-data';

const allOf = (db: Firestore, userId: string) =>
  buildQuery(db, QUERIES.myBookings, { userId, status: BOOKING_STATUSES });

export const bookingExporters: Exporters<'bookings'> = {
  async bookings({ db, uid, read }) {
    const bookings = asRecords(await read(allOf(db, uid)));
    const groupIds = bookings.map(({ groupId }) => String(groupId));
    const groups = await readGroups(db, groupIds);
    const names = new Map(groups.map(({ id, groupName }) => [id, groupName]));
    return bookings.map((one) => ({ ...one, groupName: names.get(String(one.groupId)) }));
  },
};

/** As if they had cancelled each, so that its places go to those who wait. */
export const eraseBookings: Eraser = async (uid, writes, { db, sendCommand }) => {
  const [stored] = (await allOf(db, uid).limit(1).get()).docs;
  if (!stored) return false;
  await sendCommand(toBooking(stored).groupId, { type: 'erase', by: { uid }, formerId: newId(db) });
  writes.delete(stored.ref);
  return true;
};
