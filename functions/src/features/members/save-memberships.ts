import { FieldValue, GrpcStatus, type Firestore, type Transaction } from 'firebase-admin/firestore';
import type { Club } from '../../domain/clubs/club';
import { isAtLeast, isMember, type Membership } from '../../domain/clubs/membership';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import { clubNotFound, Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { errorCode } from '../../platform/firestore/errors';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { findClubEvenHidden, readClub } from '../../platform/firestore/read-clubs';
import { writeChanged } from '../../platform/firestore/write-changed';
import { searchable } from '../search/search-entry';

/** Null stands for no membership. */
export interface MembershipChange {
  before: Membership | null;
  after: Membership | null;
}

const organises = (membership: Membership | null) =>
  isAtLeast(membership?.role ?? null, 'organiser');

function organisersAfter(
  { organisers }: Club,
  changes: readonly MembershipChange[],
): Club['organisers'] {
  const all = new Map(organisers.map((one) => [one.userId, one]));
  for (const { before, after } of changes) {
    if (after?.role === 'organiser' || after?.role === 'owner') {
      const { userId, userName, userPhoto, role } = after;
      all.set(userId, { ...all.get(userId), userId, userName, userPhoto, role });
    } else if (before) all.delete(before.userId);
  }
  if (all.size > LIMITS.organisers) {
    throw new Refusal(
      'too-many-organisers',
      phrase('refusals.club.tooManyOrganisers', { most: LIMITS.organisers }),
    );
  }
  return [...all.values()].sort(
    (one, other) => Number(other.role === 'owner') - Number(one.role === 'owner'),
  );
}

/** Writes one membership, but nothing of its club. */
export function writeMembership(
  db: Firestore,
  transaction: Transaction,
  { before, after }: MembershipChange,
): void {
  const person = after ?? before;
  if (!person) return;
  const stored = db.doc(DOCUMENTS.membership(person.clubId, person.userId));
  if (!after) transaction.delete(stored);
  else
    writeChanged(
      transaction,
      stored,
      before,
      after,
      before?.userName === after.userName ? {} : searchable(after.userName),
    );
}

/**
 * Writes memberships of one club, with its count and its list of organisers. It may read before it
 * writes. Only a change of organisers does, so that people who join at once do not wait for each other.
 */
export async function saveMemberships(
  db: Firestore,
  transaction: Transaction,
  clubId: string,
  changes: readonly MembershipChange[],
): Promise<void> {
  const reorganised = changes.some(({ before, after }) => organises(before) || organises(after));
  // Even in a hidden club, an organiser can be renamed or delete their account.
  const club = reorganised && (await findClubEvenHidden(db, transaction, clubId));
  if (club === null) throw clubNotFound();
  const organisers = club && organisersAfter(club, changes);
  const counts = (membership: Membership | null) => Number(isMember(membership?.role ?? null));
  const joined = changes.reduce(
    (sum, { before, after }) => sum + counts(after) - counts(before),
    0,
  );

  for (const change of changes) writeMembership(db, transaction, change);
  // Also by 0: the update fails if the club has just been deleted.
  transaction.update(db.doc(DOCUMENTS.club(clubId)), {
    memberCount: FieldValue.increment(joined),
    ...(organisers && { organisers }),
  });
}

/** Runs `work` in a transaction on a club, without locking that. Throws a Refusal if there is none. */
export async function inClub<Result>(
  db: Firestore,
  clubId: string,
  work: (transaction: Transaction, club: Club) => Promise<Result>,
): Promise<Result> {
  const club = await readClub(db, db, clubId);
  return inTransaction(db, (transaction) => work(transaction, club)).catch((error: unknown) => {
    throw errorCode(error) === GrpcStatus.NOT_FOUND ? clubNotFound() : error;
  });
}
