import { Timestamp, type Query } from 'firebase-admin/firestore';
import type { ReplyOf } from '../../contracts/operations';
import { bookingSchema } from '../../domain/bookings/booking';
import { LIMITS } from '../../domain/limits';
import { preferencesSchema } from '../../domain/notices/preferences';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { readAll, readGroups } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';

/** One by one, years of weekly meetings would outlast the request. */
const GROUPS_AT_ONCE = 25;

/** Stored data as JSON, with its times in ISO form. */
function plain(value: unknown): unknown {
  if (value instanceof Timestamp) return value.toDate().toISOString();
  if (Array.isArray(value)) return value.map(plain);
  return typeof value === 'object' && value !== null ? plainRecord(value) : value;
}

function plainRecord(record: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, plain(value)]));
}

/** All that is stored of one member, and nothing of anyone else. */
export async function exportData(
  { db, auth, now }: Services,
  userId: string,
): Promise<ReplyOf<'GET /me/export'>> {
  let complete = true;
  const read = async (query: Query) => {
    const { docs } = await query.limit(LIMITS.exported + 1).get();
    complete &&= docs.length <= LIMITS.exported;
    return docs.slice(0, LIMITS.exported);
  };
  const list = async (query: Query) =>
    (await read(query)).map((stored) => plainRecord({ id: stored.id, ...stored.data() }));

  const organised = await list(buildQuery(db, QUERIES.myGroups, { organiserIds: userId }));
  const whole = async (group: Record<string, unknown>) => {
    const id = String(group.id);
    const [access, announcements] = await Promise.all([
      db.doc(DOCUMENTS.access(id)).get(),
      list(buildQuery(db, QUERIES.announcements, {}, DOCUMENTS.group(id))),
    ]);
    return { ...group, ...access.data(), announcements };
  };
  const groups = [];
  while (organised.length > 0) {
    groups.push(...(await Promise.all(organised.splice(0, GROUPS_AT_ONCE).map(whole))));
  }

  const status = bookingSchema.shape.status.options;
  const bookings = await list(buildQuery(db, QUERIES.myBookings, { userId, status }));
  const booked = await readGroups(
    db,
    bookings.map(({ groupId }) => String(groupId)),
  );
  const names = new Map(booked.map(({ id, groupName }) => [id, groupName]));

  const { email, emailVerified, displayName, photoURL, metadata } = await auth.getUser(userId);
  const [profile, preferences] = await readAll(db, [
    DOCUMENTS.user(userId),
    DOCUMENTS.preferences(userId),
  ]);
  const removals = await read(buildQuery(db, QUERIES.myRemovals, { userId }));
  return {
    exportedAt: now().toISOString(),
    account: {
      uid: userId,
      email,
      emailVerified,
      displayName,
      photoURL,
      ...metadata.toJSON(),
      stored: profile?.data(),
    },
    mailPreferences: preferencesSchema.parse(preferences?.data() ?? {}),
    groups,
    bookings: bookings.map((one) => ({ ...one, groupName: names.get(String(one.groupId)) })),
    notices: await list(buildQuery(db, QUERIES.notices, {}, DOCUMENTS.user(userId))),
    mailed: await list(buildQuery(db, QUERIES.mailed, {}, DOCUMENTS.user(userId))),
    contactMessages: await list(buildQuery(db, QUERIES.myMessages, { userId })),
    reports: await list(buildQuery(db, QUERIES.myReports, { userId })),
    removedFromSeries: removals.flatMap(({ ref }) => ref.parent.parent?.id ?? []),
    complete,
  };
}
