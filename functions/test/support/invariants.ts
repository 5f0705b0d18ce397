import type { Firestore } from 'firebase-admin/firestore';

/** A group's documents as stored, read without the product's own code. */
export async function stored(db: Firestore, groupId: string) {
  const group = db.doc(`groups/${groupId}`);
  return db.runTransaction(
    async (transaction) => ({
      group: (await transaction.get(group)).data(),
      line: (await transaction.get(group.collection('waitlist').doc('line'))).data(),
      mailHolds: ((await transaction.get(group.collection('private').doc('mailHolds'))).get(
        'holds',
      ) ?? []) as { addressHash: string; places: number }[],
      faces: (await transaction.get(group.collection('going'))).docs.map(({ id }) => id),
      bookings: (await transaction.get(group.collection('bookings'))).docs.map((booking) => ({
        id: booking.id,
        ...(booking.data() as {
          userId: string;
          status: string;
          places: number;
          ticket: number;
          shown?: boolean | null;
          dismissed?: boolean;
          draw?: { rank: number };
        }),
      })),
    }),
    { readOnly: true },
  );
}

export async function holders(db: Firestore, groupId: string): Promise<string[]> {
  const { bookings } = await stored(db, groupId);
  return bookings.flatMap(({ status, userId }) => (status === 'booked' ? userId : [])).sort();
}

/** The invariants that the stored documents break, by name. */
export async function brokenInvariants(db: Firestore, groupId: string, now = new Date()) {
  const { group, line, bookings, mailHolds, faces } = await stored(db, groupId);
  if (!group) throw new Error(`There is no group ${groupId}.`);
  const held = mailHolds.reduce((sum, one) => sum + one.places, 0);
  const taken = bookings.reduce(
    (sum, one) => sum + (one.status === 'booked' ? one.places : 0),
    held,
  );
  const waiting = bookings
    .filter(({ status }) => status === 'waitlisted')
    .sort((first, second) => first.ticket - second.ticket);
  const toCome = !group.calledOff && group.startsAt.toDate() > now;
  const parties = (list: { ticket: number; places: number }[]) =>
    list.map(({ ticket, places }) => `${ticket}:${places}`).join();

  const requests = bookings.filter(({ status }) => status === 'requested');
  const shown = bookings.filter((one) => one.status === 'booked' && one.shown && !one.dismissed);
  const broken = {
    oversold: taken > group.maxMembers,
    miscounted: taken !== group.bookedCount || held !== (group.mailHeldCount ?? 0),
    'held past the share': mailHolds.length > 1 && 4 * held > group.maxMembers,
    'held twice': new Set(mailHolds.map((one) => one.addressHash)).size < mailHolds.length,
    'booked twice': bookings.some(({ id, userId }) => id !== userId),
    'waiting though there is room':
      toCome && waiting.some(({ places }) => places <= group.maxMembers - taken),
    'requests miscounted':
      requests.length !== (group.requestCount ?? 0) ||
      requests.reduce((sum, one) => sum + one.places, 0) !== (group.requestedPlaces ?? 0),
    'request stranded': !group.calledOff && requests.length > 0 && !group.nextDueAt,
    'faces out of step': faces.join() !== shown.map(({ id }) => id).join(),
    'line out of step':
      parties(waiting) !== parties(line?.parties ?? []) || waiting.length !== group.waitlistCount,
  };
  return Object.entries(broken).flatMap(([name, isBroken]) => (isBroken ? name : []));
}
