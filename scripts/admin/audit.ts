import { isDeepStrictEqual } from 'node:util';
import type { Firestore, Transaction } from 'firebase-admin/firestore';
import {
  ACTIVE_STATUSES,
  isRequest,
  placesTaken,
} from '../../functions/src/domain/bookings/booking';
import { faceOf, faceSchema, type Face } from '../../functions/src/domain/bookings/going';
import { placesHeld } from '../../functions/src/domain/bookings/mail-hold';
import type { GroupState } from '../../functions/src/domain/decide/commands';
import { promoteWaiting } from '../../functions/src/domain/decide/places';
import { DOCUMENTS } from '../../functions/src/domain/storage/documents';
import { QUERIES } from '../../functions/src/domain/storage/queries';
import { readState } from '../../functions/src/features/group-writer/read-state';
import { writeChanges } from '../../functions/src/features/group-writer/write-changes';
import { buildQuery } from '../../functions/src/platform/firestore/build-query';
import { inTransaction } from '../../functions/src/platform/firestore/in-transaction';
import { toBooking } from '../../functions/src/platform/firestore/read-documents';
import type { Services } from '../../functions/src/platform/services';

/** A group with all who hold or await a place. */
interface Whole extends GroupState {
  faces: Map<string, Face>;
}

async function readWhole(
  db: Firestore,
  transaction: Transaction,
  id: string,
): Promise<Whole | null> {
  const state = await readState(db, transaction, id, []);
  const active = buildQuery(
    db,
    QUERIES.attendees,
    { status: ACTIVE_STATUSES },
    DOCUMENTS.group(id),
  );
  const bookings = (await transaction.get(active)).docs.map(
    (stored) => [stored.id, toBooking(stored)] as const,
  );
  const going = await transaction.get(buildQuery(db, QUERIES.going, {}, DOCUMENTS.group(id)));
  const faces = new Map(going.docs.map((stored) => [stored.id, faceSchema.parse(stored.data())]));
  return state && { ...state, bookings: new Map(bookings), faces };
}

/** The right face, or none, of each member whose stored one differs from their booking. */
function wrongFaces({ bookings, faces }: Whole): [string, Face | null][] {
  return [...new Set([...bookings.keys(), ...faces.keys()])]
    .map((uid): [string, Face | null] => [uid, faceOf(bookings.get(uid))])
    .filter(([uid, face]) => !isDeepStrictEqual(face, faces.get(uid) ?? null));
}

/** The counts and the line as the bookings and holds have them, which are the truth. */
function recounted(state: GroupState): GroupState {
  const bookings = [...state.bookings.values()];
  const mailHeldCount = placesHeld(state.mailHolds.holds);
  const bookedCount = bookings.reduce((sum, one) => sum + placesTaken(one), mailHeldCount);
  const parties = bookings
    .flatMap(({ ticket, places }) => (ticket === null ? [] : { ticket, places }))
    .sort((first, second) => first.ticket - second.ticket);
  const requests = bookings.filter(isRequest);
  const group = {
    ...state.group,
    bookedCount,
    mailHeldCount,
    waitlistCount: parties.length,
    requestCount: requests.length,
    requestedPlaces: requests.reduce((sum, { places }) => sum + places, 0),
  };
  return { ...state, group, line: { parties } };
}

function faults(stored: GroupState, now: Date): string[] {
  const { group, line } = stored;
  const truth = recounted(stored);
  const { bookedCount, waitlistCount, requestCount, requestedPlaces } = truth.group;
  return [
    group.bookedCount !== bookedCount &&
      `counts ${group.bookedCount} places, but ${bookedCount} are booked`,
    bookedCount > group.maxMembers && `has ${bookedCount} booked for ${group.maxMembers} places`,
    [...stored.bookings].some(([id, { userId }]) => id !== userId) &&
      "has a booking under another's uid",
    (group.waitlistCount !== waitlistCount ||
      JSON.stringify(line) !== JSON.stringify(truth.line)) &&
      'has a waiting line that differs from its waiting bookings',
    (group.requestCount !== requestCount || group.requestedPlaces !== requestedPlaces) &&
      'has a count of requests that differs from its requests',
    promoteWaiting(truth, now).events.length > 0 && 'has room for a party that waits',
  ].filter((fault) => fault !== false);
}

/** A line for each broken invariant of any group. It reads every active booking. */
export async function audit({ db, now }: Services): Promise<{ groups: number; found: string[] }> {
  const { docs } = await buildQuery(db, QUERIES.everyGroup, {}).select().get();
  const found: string[] = [];
  for (const { id } of docs) {
    const state = await db.runTransaction((reader) => readWhole(db, reader, id), {
      readOnly: true,
    });
    if (!state) continue;
    found.push(...faults(state, now()).map((fault) => `${id} ${fault}`));
    if (wrongFaces(state).length > 0) found.push(`${id} shows faces that differ from its bookings`);
  }
  return { groups: docs.length, found };
}

/** Recounts a group, mends its faces and gives any room to those waiting. Returns what is still wrong, if it exists. */
export function repair({ db, now }: Services, id: string): Promise<string[] | null> {
  return inTransaction(db, async (transaction) => {
    const before = await readWhole(db, transaction, id);
    if (!before) return null;
    for (const [uid, face] of wrongFaces(before)) {
      const stored = db.doc(DOCUMENTS.face(id, uid));
      if (face) transaction.set(stored, face);
      else transaction.delete(stored);
    }
    const { state: after, events } = promoteWaiting(recounted(before), now());
    await writeChanges(db, transaction, [{ before, after }], events, null, now());
    return faults(after, now());
  });
}
