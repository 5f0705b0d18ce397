import type { Firestore } from 'firebase-admin/firestore';
import type { ReplyOf } from '../../contracts/operations';
import { dismissedBy } from '../../domain/bookings/booking';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';

export async function overview(
  db: Firestore,
  uid: string,
  now: Date,
): Promise<ReplyOf<'GET /overview'>> {
  const booked = { userId: uid, status: ['booked'] };
  const [groups, bookings, dismissed] = await Promise.all([
    buildQuery(db, QUERIES.createdGroups, { ownerId: uid }).count().get(),
    buildQuery(db, QUERIES.myBookings, booked).count().get(),
    buildQuery(db, QUERIES.myPastBookings, { ...booked, ...dismissedBy(now) })
      .count()
      .get(),
  ]);
  return {
    groupsCreated: groups.data().count,
    groupsApplied: bookings.data().count - dismissed.data().count,
  };
}
