import type { Firestore } from 'firebase-admin/firestore';
import { BOOKING_STATUSES } from '../../domain/bookings/booking';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { newId } from '../../platform/firestore/new-id';
import { toBooking } from '../../platform/firestore/read-documents';
import { asRecords, deleteSome, type Eraser, type Exporters } from '../../platform/personal-data';
import { withGroups } from './my-bookings';

const allOf = (db: Firestore, userId: string) =>
  buildQuery(db, QUERIES.myBookings, { userId, status: BOOKING_STATUSES });

const answersOf = (db: Firestore, userId: string) => buildQuery(db, QUERIES.myAnswers, { userId });

const turnsOf = (db: Firestore, userId: string) => buildQuery(db, QUERIES.myTurns, { userId });

export const bookingExporters: Exporters<'bookings' | 'answers' | 'turns'> = {
  answers: async ({ db, uid, read }) => asRecords(await read(answersOf(db, uid))),
  async turns({ db, uid, read }) {
    const stored = await read(turnsOf(db, uid));
    return asRecords(stored).map((one, index) => ({
      ...one,
      of: stored[index]?.ref.parent.parent?.path,
    }));
  },
  async bookings({ db, uid, read }) {
    const stored = await read(allOf(db, uid));
    const seen = await withGroups(db, stored.map(toBooking));
    const names = new Map(seen.map(({ group }) => [group.id, group.groupName]));
    return asRecords(stored).map((one) => ({ ...one, groupName: names.get(String(one.groupId)) }));
  },
};

/** As if they had cancelled each, so that its places go to those who wait. */
export const eraseBookings: Eraser = async (uid, writes, { db, sendCommand }) => {
  const [stored] = (await allOf(db, uid).limit(1).get()).docs;
  if (!stored) return deleteSome(writes, answersOf(db, uid), turnsOf(db, uid));
  await sendCommand(toBooking(stored).groupId, { type: 'erase', by: { uid }, formerId: newId(db) });
  writes.delete(stored.ref);
  return true;
};
