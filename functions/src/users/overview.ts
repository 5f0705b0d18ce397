import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { QUERIES } from '../domain/queries';
import { buildQuery } from '../store/build-query';

export const overviewReply = z.strictObject({
  groupsCreated: z.int(),
  groupsApplied: z.int().describe('Bookings that hold a place.'),
});

export async function overview(db: Firestore, uid: string): Promise<z.infer<typeof overviewReply>> {
  const [groups, bookings] = await Promise.all([
    buildQuery(db, QUERIES.myGroups, { organiserIds: uid }).count().get(),
    buildQuery(db, QUERIES.myBookings, { userId: uid, status: ['booked'] })
      .count()
      .get(),
  ]);
  return { groupsCreated: groups.data().count, groupsApplied: bookings.data().count };
}
