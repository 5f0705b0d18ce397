import type { Firestore } from 'firebase-admin/firestore';
import type { ReplyOf } from '../../contracts/operations';
import type { Booking } from '../../domain/bookings/booking';
import { missedInARow } from '../../domain/bookings/turns';
import type { Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { toBooking } from '../../platform/firestore/read-documents';
import { readRequests } from '../group-writer/read-state';
import { readTurns } from '../group-writer/turns';

function entrantReply(
  { userId, userName, userPhoto, places, status, draw }: Booking,
  missed: number,
) {
  const fared = { missed, rank: draw?.rank ?? null, result: draw?.result ?? null };
  return { userId, userName, userPhoto, guests: places - 1, status, ...fared };
}

/** The order of a group's draw or, until that, all that is known of it. */
export async function describeDraw(
  db: Firestore,
  group: Group,
): Promise<ReplyOf<'GET /groups/{id}/draw'>> {
  if (group.draw) {
    const ranked = buildQuery(db, QUERIES.drawOrder, {}, DOCUMENTS.group(group.id));
    const { docs } = await ranked.limit(LIMITS.requests).get();
    const people = docs.map(toBooking).map((one) => entrantReply(one, one.draw?.missed ?? 0));
    return { seed: group.draw.seed, people };
  }
  const requests = group.drawAt ? await readRequests(db, db, group) : [];
  const turns = await readTurns(
    db,
    db,
    group,
    requests.map(({ userId }) => userId),
  );
  const people = requests
    .map((one) => entrantReply(one, missedInARow(turns.get(one.userId))))
    .sort(
      (first, second) =>
        second.missed - first.missed || first.userName.localeCompare(second.userName),
    );
  return { seed: null, people };
}
