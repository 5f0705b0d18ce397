import type { Firestore, WriteBatch } from 'firebase-admin/firestore';
import { bookingSchema } from '../../domain/bookings/booking';
import { ENGLISH } from '../../domain/language/choose-language';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { addTime, HOUR } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import { errorCode } from '../../platform/firestore/errors';
import { newId } from '../../platform/firestore/new-id';
import { toBooking, toGroup } from '../../platform/firestore/read-documents';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { secondPassId } from '../profile/copy-profile';
import { deleteWhole } from '../series/delete-whole';

/** A notice about a whole series can take 400 kB, and a commit 10 MiB. */
const PAGE = 20;
/** Longer than a sign-in that is already out can go on writing its preferences. */
const SECOND_PASS_MS = 2 * HOUR;

async function closeAccount({ auth }: Services, uid: string): Promise<void> {
  await auth.deleteUser(uid).catch((error: unknown) => {
    if (errorCode(error) !== 'auth/user-not-found') throw error;
  });
}

/** Each of these does a piece of the work and resolves to true, or to false if none is left. */

async function deleteAGroup(services: Services, uid: string): Promise<boolean> {
  const { db } = services;
  const [stored] = (await buildQuery(db, QUERIES.myGroups, { organiserIds: uid }).limit(1).get())
    .docs;
  if (!stored) return false;
  await deleteWhole(services, toGroup(stored));
  return true;
}

async function deleteABooking({ db, send }: Services, uid: string, writes: WriteBatch) {
  const mine = { userId: uid, status: bookingSchema.shape.status.options };
  const [stored] = (await buildQuery(db, QUERIES.myBookings, mine).limit(1).get()).docs;
  if (!stored) return false;
  await send(toBooking(stored).groupId, { type: 'erase', by: { uid }, formerId: newId(db) });
  writes.delete(stored.ref);
  return true;
}

async function deleteSomeRecords(db: Firestore, userId: string, writes: WriteBatch) {
  const records = [
    buildQuery(db, QUERIES.myTokens, { uid: userId }),
    buildQuery(db, QUERIES.myRemovals, { userId }),
    buildQuery(db, QUERIES.myMessages, { userId }),
    ...(await db.doc(DOCUMENTS.user(userId)).listCollections()),
  ];
  const pages = await Promise.all(records.map((query) => query.select().limit(PAGE).get()));
  const found = pages.flatMap(({ docs }) => docs);
  for (const { ref } of found) writes.delete(ref);
  return found.length > 0;
}

/** A report is about someone else's group, and the operator may not have seen it yet. */
async function anonymiseSomeReports(db: Firestore, userId: string, writes: WriteBatch) {
  const { docs } = await buildQuery(db, QUERIES.myReports, { userId }).select().limit(PAGE).get();
  for (const { ref } of docs)
    writes.update(ref, { userId: null, name: ENGLISH.t('stored.reportByFormerMember') });
  return docs.length > 0;
}

/** Removes all that is stored of a member. Their places and groups go as if they had seen to it. */
export const eraseAccount: JobStep<'erase-account'> = async (task, writes, services) => {
  const { db, now } = services;
  const { uid } = task;
  await closeAccount(services, uid);
  if (await deleteAGroup(services, uid)) return task;
  if (await deleteABooking(services, uid, writes)) return task;
  if (await anonymiseSomeReports(db, uid, writes)) return task;
  if (await deleteSomeRecords(db, uid, writes)) return task;
  writes.delete(db.doc(DOCUMENTS.user(uid))).delete(db.doc(DOCUMENTS.job(secondPassId(uid))));

  // A notice that was already on its way may land after this.
  const again = { id: `erase-again_${uid}`, task: { ...task, again: true } };
  if (!task.again) enqueue(db, writes, again, now(), addTime(now(), SECOND_PASS_MS));
  return null;
};

/** The job goes first: with it stored, the account is erased whatever fails next. */
export async function deleteAccount(services: Services, uid: string): Promise<void> {
  const { db, now } = services;
  const writes = db.batch();
  enqueue(
    db,
    writes,
    { id: `erase_${uid}`, task: { kind: 'erase-account', uid, again: false } },
    now(),
  );
  await writes.commit();
  await closeAccount(services, uid);
}
