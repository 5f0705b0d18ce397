import type { Firestore } from 'firebase-admin/firestore';
import type { Booking } from '../../domain/bookings/booking';
import type { Group } from '../../domain/groups/group';
import { DOCUMENTS } from '../../domain/storage/documents';
import { toPage, type Page, type PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { stillSees } from '../../platform/auth/authorise';
import { buildQuery } from '../../platform/firestore/build-query';
import { readGroups, toBooking } from '../../platform/firestore/read-documents';

export interface BookingWithGroup {
  booking: Booking;
  group: Group;
}

/** Those of these bookings whose group exists, and can be seen by their member. */
export async function withGroups(db: Firestore, bookings: Booking[]): Promise<BookingWithGroup[]> {
  const groupIds = bookings.map(({ groupId }) => groupId);
  const groups = new Map((await readGroups(db, groupIds)).map((group) => [group.id, group]));
  const joining = bookings.map(async (booking) => {
    const group = groups.get(booking.groupId);
    return group && (await stillSees(db, booking, group)) ? [{ booking, group }] : [];
  });
  return (await Promise.all(joining)).flat();
}

/** A member's bookings of these statuses, latest first, without any that are dismissed or deleted. */
export async function myBookings(
  db: Firestore,
  userId: string,
  status: readonly Booking['status'][],
  { limit, after }: PageRequest,
): Promise<Page<BookingWithGroup>> {
  const all = buildQuery(db, QUERIES.myBookings, { userId, status });
  const rest = after ? all.startAfter(after.at, DOCUMENTS.booking(after.id, userId)) : all;
  const { docs } = await rest.limit(limit + 1).get();
  const { items, next } = toPage(docs.map(toBooking), limit, ({ bookedAt, groupId }) => ({
    at: bookedAt,
    id: groupId,
  }));

  return {
    items: await withGroups(
      db,
      items.filter(({ dismissed }) => !dismissed),
    ),
    next,
  };
}
