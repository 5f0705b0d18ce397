import {
  Timestamp,
  type Firestore,
  type Query,
  type QueryDocumentSnapshot,
  type WriteBatch,
} from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { BOOKING_STATUSES } from '../../domain/bookings/booking';
import { CLUB_ROLES } from '../../domain/clubs/membership';
import { organisedBy } from '../../domain/permissions';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES, type QueryShape } from '../../domain/storage/queries';
import { addTime, instant, MINUTE } from '../../domain/time/instant';
import { findAccount } from '../../platform/auth/find-account';
import { sameProfile, toProfile, type Profile } from '../../platform/auth/profile';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import { toMembership } from '../../platform/firestore/read-clubs';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { renameMember } from '../members/rename-member';

export const copyProfileTask = z.object({
  kind: z.literal('copy-profile'),
  uid: z.string(),
  profile: z.object({ name: z.string(), photo: z.string() }),
  /** Which kind of document it has come to, and the last one done of those. */
  stage: z.number(),
  after: z.nullable(z.object({ at: z.nullable(instant), path: z.string() })),
});

type CopyProfileTask = z.infer<typeof copyProfileTask>;

const PAGE = 100;
/** Longer than a request can take that read the former profile just before it changed. */
const SECOND_PASS_MS = 2 * MINUTE;

/** Where a member is shown. A removal and a face copy their booking, so they come after those. */
const COPIES: { shape: QueryShape; personField: string }[] = [
  { shape: QUERIES.myGroups, personField: 'ownerId' },
  { shape: QUERIES.myBookings, personField: 'userId' },
  { shape: QUERIES.myRemovals, personField: 'userId' },
  { shape: QUERIES.myMemberships, personField: 'userId' },
  { shape: QUERIES.myFaces, personField: 'userId' },
  { shape: QUERIES.myGroupMessages, personField: 'userId' },
  { shape: QUERIES.myHiddenMessages, personField: 'userId' },
];

/** One for a member, so that a further change only puts it off. */
export function secondPassId(uid: string): string {
  return `copy-profile-again_${uid}`;
}

export function enqueueProfileCopy(
  db: Firestore,
  writes: WriteBatch,
  uid: string,
  profile: Profile,
  now: Date,
): void {
  const task: CopyProfileTask = { kind: 'copy-profile', uid, profile, stage: 0, after: null };
  enqueue(db, writes, { id: `copy-profile_${newId(db)}`, task }, now);
  enqueue(db, writes, { id: secondPassId(uid), task }, now, addTime(now, SECOND_PASS_MS));
}

function nextPage(db: Firestore, shape: QueryShape, { uid, after: last }: CopyProfileTask): Query {
  const values = { ...organisedBy(uid), userId: uid, status: BOOKING_STATUSES, role: CLUB_ROLES };
  const mine = buildQuery(db, shape, values).limit(PAGE);
  return last ? mine.startAfter(...(last.at ? [last.at] : []), db.doc(last.path)) : mine;
}

function cursorAt(stored: QueryDocumentSnapshot, { order }: QueryShape): CopyProfileTask['after'] {
  const at: unknown = order && stored.get(order[0]);
  return { at: at instanceof Timestamp ? at.toDate() : null, path: stored.ref.path };
}

const isStale = (stored: QueryDocumentSnapshot, { name, photo }: Profile) =>
  stored.get('userName') !== name || stored.get('userPhoto') !== photo;

/** Not in the job's own writes: what is deleted or made anonymous meanwhile must stay so. */
function copyToDocuments(
  db: Firestore,
  query: Query,
  personField: string,
  { uid, profile }: CopyProfileTask,
) {
  return inTransaction(db, async (transaction) => {
    const { docs } = await transaction.get(query);
    for (const stored of docs) {
      if (isStale(stored, profile) && stored.get(personField) === uid) {
        transaction.update(stored.ref, { userName: profile.name, userPhoto: profile.photo });
      }
    }
    return docs;
  });
}

/** The roster's search and the club's list of organisers follow each of these. */
async function copyToMemberships(db: Firestore, query: Query, { profile }: CopyProfileTask) {
  const { docs } = await query.get();
  for (const stored of docs)
    if (isStale(stored, profile)) await renameMember(db, toMembership(stored), profile);
  return docs;
}

/** Copies a member's name and photo to wherever they are shown, and changes nothing else. */
export const copyProfile: JobStep<CopyProfileTask> = async (task, writes, { auth, db }) => {
  const { uid, stage } = task;
  const account = await findAccount(auth, uid);
  if (!account) return null;
  // Checked after the last page too, so that of two such jobs the slower leaves the newer name.
  const profile = toProfile(account);
  if (!sameProfile(profile, task.profile)) return { ...task, profile, stage: 0, after: null };

  const copies = COPIES[stage];
  if (!copies) {
    const copied = { displayName: profile.name, photoURL: profile.photo, copied: true };
    writes.set(db.doc(DOCUMENTS.user(uid)), copied, { merge: true });
    return null;
  }

  const query = nextPage(db, copies.shape, task);
  const page =
    copies.shape === QUERIES.myMemberships
      ? await copyToMemberships(db, query, task)
      : await copyToDocuments(db, query, copies.personField, task);
  const last = page[PAGE - 1];
  return last
    ? { ...task, after: cursorAt(last, copies.shape) }
    : { ...task, stage: stage + 1, after: null };
};
