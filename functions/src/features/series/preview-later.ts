import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ACTIVE_STATUSES, isHeld } from '../../domain/bookings/booking';
import { DOCUMENTS } from '../../domain/storage/documents';
import { groupStatus, hasEnded, type Group } from '../../domain/groups/group';
import { groupPatch } from '../../domain/groups/group-input';
import { QUERIES } from '../../domain/storage/queries';
import { isReachedBy, thisAndLater } from '../../domain/series/series';
import { isMovedByHand, usualTime } from '../../domain/series/series-move';
import { currentZoneName } from '../../domain/time/time-zone';
import type { Services } from '../../platform/services';
import { buildQuery } from '../../platform/firestore/build-query';
import { readAll, readGroups, toAccess } from '../../platform/firestore/read-documents';
import { readSeries, readTemplate } from '../group-writer/read-series';

/** Counting people costs a read for each of their bookings. */
const BOOKINGS_COUNTED = 2_000;

const COMPARED = groupPatch.keyof().exclude(['startDate']);

export const laterReply = z.strictObject({
  meetings: z
    .array(
      z.strictObject({
        _id: z.string(),
        startsAt: z.iso.datetime(),
        timeZone: z.string(),
        status: z.enum(['upcoming', 'happening', 'done', 'called-off']),
        movedByHand: z.boolean().describe('Whether it was moved off the rhythm by itself.'),
        differs: z.array(COMPARED).describe('The fields in which it differs from this meeting.'),
      }),
    )
    .describe('Those that the change would reach, soonest first.'),
  people: z.int().describe('How many would be told, each counted once.'),
  morePeople: z.boolean().describe(`Whether counting stopped at ${BOOKINGS_COUNTED} bookings.`),
});

async function countPeople(db: Firestore, groups: Group[]) {
  const uids = new Set<string>();
  let left = BOOKINGS_COUNTED;
  for (const { id } of groups.filter((group) => group.bookedCount + group.waitlistCount > 0)) {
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
): Promise<z.infer<typeof laterReply>> {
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
  const [own, ...details] = compared.map((one, at) => ({
    ...one,
    ...toAccess(access[at]),
    time: usualTime(one, time),
    timeZone: currentZoneName(one.timeZone),
  }));

  const meetings = reached.map((one, at) => ({
    _id: one.id,
    startsAt: one.startsAt.toISOString(),
    timeZone: one.timeZone,
    status: groupStatus(one, now()),
    movedByHand: series !== null && isMovedByHand(series, one),
    differs: COMPARED.options.filter((field) => details[at]?.[field] !== own?.[field]),
  }));
  const told = reached.filter((one) => !one.calledOff && !hasEnded(one, now()));
  return { meetings, ...(await countPeople(db, told)) };
}
