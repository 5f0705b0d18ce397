import type { Firestore } from 'firebase-admin/firestore';
import type { ReplyOf } from '../../contracts/operations';
import { comparedField } from '../../contracts/series';
import { ACTIVE_STATUSES, isHeld } from '../../domain/bookings/booking';
import { changedFields } from '../../domain/changed-fields';
import { groupStatus, hasEnded, hasPeople, type Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import { isReachedBy, thisAndLater } from '../../domain/series/series';
import { isMovedByHand, usualTime } from '../../domain/series/series-move';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { currentZoneName } from '../../domain/time/time-zone';
import { buildQuery } from '../../platform/firestore/build-query';
import { readAll, readGroups, toAccess } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { readSeries, readTemplate } from '../group-writer/read-series';

async function countPeople(db: Firestore, groups: Group[]) {
  const uids = new Set<string>();
  let left = LIMITS.bookingsCounted;
  for (const { id } of groups.filter(hasPeople)) {
    const active = buildQuery(
      db,
      QUERIES.attendees,
      { status: ACTIVE_STATUSES },
      DOCUMENTS.group(id),
    );
    const { docs } = await active
      .select()
      .limit(left + 1)
      .get();
    for (const { id: userId } of docs) if (!isHeld({ userId })) uids.add(userId);
    left -= docs.length;
    if (left < 0) break;
  }
  return { people: uids.size, morePeople: left < 0 };
}

/** What a change to "this and all later ones" would reach. */
export async function previewLater(
  { db, now }: Services,
  group: Group,
  change: 'edit' | 'call-off' | 'delete',
): Promise<ReplyOf<'GET /groups/{id}/later'>> {
  const series = group.seriesId ? await readSeries(db, db, group.seriesId) : null;
  const laterIds = series
    ? thisAndLater(series, group.id)
        .map(({ id }) => id)
        .slice(1)
    : [];
  const all = [group, ...(await readGroups(db, laterIds))];
  const reached = all.filter((one) => isReachedBy(change, one, one === group, now()));

  const { time } = series ? await readTemplate(db, db, series.id) : group;
  const compared = [group, ...reached];
  const access = await readAll(
    db,
    compared.map(({ id }) => DOCUMENTS.access(id)),
  );
  const detailsOf = (one: Group, at: number) => ({
    ...one,
    ...toAccess(access[at]),
    time: usualTime(one, time),
    timeZone: currentZoneName(one.timeZone),
  });

  const meetings = reached.map((one, at) => ({
    _id: one.id,
    startsAt: one.startsAt.toISOString(),
    timeZone: one.timeZone,
    status: groupStatus(one, now()),
    movedByHand: series !== null && isMovedByHand(series, one),
    differs: changedFields(detailsOf(group, 0), detailsOf(one, at + 1), comparedField.options),
  }));
  const told = reached.filter((one) => !one.calledOff && !hasEnded(one, now()));
  return { meetings, ...(await countPeople(db, told)) };
}
