import type { DocumentSnapshot, Firestore } from 'firebase-admin/firestore';
import { bookingSchema, type Booking } from '../../domain/bookings/booking';
import { seriesSchema, type Series } from '../../domain/series/series';
import { DOCUMENTS } from '../../domain/storage/documents';
import { groupNotFound } from '../../domain/refusal';
import {
  accessSchema,
  groupSchema,
  isGroupId,
  NO_ACCESS,
  type Access,
  type Group,
} from '../../domain/groups/group';
import { isHidden } from '../../domain/moderation/hiding';

export function toGroup(snapshot: DocumentSnapshot): Group {
  return groupSchema.parse({ ...snapshot.data(), id: snapshot.id });
}

export function toSeries(snapshot: DocumentSnapshot): Series {
  return seriesSchema.parse({ ...snapshot.data(), id: snapshot.id });
}

export function toBooking(snapshot: DocumentSnapshot): Booking {
  return bookingSchema.parse(snapshot.data());
}

export function toAccess(snapshot: DocumentSnapshot | undefined): Access {
  return snapshot?.exists ? accessSchema.parse(snapshot.data()) : NO_ACCESS;
}

/** One snapshot for each path, in order, all from the same moment. */
export async function readAll(db: Firestore, paths: string[]): Promise<DocumentSnapshot[]> {
  return paths.length === 0 ? [] : db.getAll(...paths.map((path) => db.doc(path)));
}

/** The groups of these ids that exist, in the order asked for. */
export async function readGroupsEvenHidden(db: Firestore, ids: string[]): Promise<Group[]> {
  const snapshots = await readAll(db, ids.filter(isGroupId).map(DOCUMENTS.group));
  return snapshots.filter(({ exists }) => exists).map(toGroup);
}

/** The same without those that an operator has hidden. */
export async function readGroups(db: Firestore, ids: string[]): Promise<Group[]> {
  return (await readGroupsEvenHidden(db, ids)).filter((group) => !isHidden(group));
}

/** The series that these groups are in, by id. */
export async function readSeriesOf(
  db: Firestore,
  groups: Group[],
): Promise<Map<string | null, Series>> {
  const ids = new Set(groups.flatMap(({ seriesId }) => seriesId ?? []));
  const snapshots = await readAll(db, [...ids].map(DOCUMENTS.series));
  return new Map(snapshots.filter(({ exists }) => exists).map((one) => [one.id, toSeries(one)]));
}

/** Throws a Refusal if there is no such group. */
export async function readGroup(db: Firestore, id: string): Promise<Group> {
  const [group] = await readGroups(db, [id]);
  if (!group) throw groupNotFound();
  return group;
}

export async function findBooking(
  db: Firestore,
  groupId: string,
  uid: string,
): Promise<Booking | null> {
  const stored = await db.doc(DOCUMENTS.booking(groupId, uid)).get();
  return stored.exists ? toBooking(stored) : null;
}
