import type { Firestore, Query } from 'firebase-admin/firestore';
import type { ReplyOf } from '../../contracts/operations';
import { LIMITS } from '../../domain/limits';
import { SITE } from '../../domain/site';
import { QUERIES } from '../../domain/storage/queries';
import { lastMonths } from '../../domain/time/wall-clock';
import { buildQuery } from '../../platform/firestore/build-query';

/** Firestore counts in its indexes, and bills one read for each thousand entries. */
export function countMonths(db: Firestore, now: Date): Promise<ReplyOf<'GET /admin/months'>> {
  const months = lastMonths(LIMITS.chartMonths, now, SITE.defaultTimeZone);
  return Promise.all(
    months.map(async ({ month, from, until }) => {
      const count = async (query: Query) =>
        (await query.startAt(from).endBefore(until).count().get()).data().count;
      const [groups, bookings, attended] = await Promise.all([
        count(buildQuery(db, QUERIES.datesHeld, { calledOff: false })),
        count(buildQuery(db, QUERIES.placesHeld, { status: 'booked' })),
        count(buildQuery(db, QUERIES.ticks, {})),
      ]);
      return { month, groups, bookings, attended };
    }),
  );
}
