import type { Firestore } from 'firebase-admin/firestore';
import type { Membership } from '../../domain/clubs/membership';
import type { Profile } from '../../platform/auth/profile';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { findClubEvenHidden, findMembership } from '../../platform/firestore/read-clubs';
import { saveMemberships } from './save-memberships';

/** Gives a membership its person's name and photo, unless it or its club has gone meanwhile. */
export async function renameMember(
  db: Firestore,
  { clubId, userId }: Membership,
  { name, photo }: Profile,
): Promise<void> {
  await inTransaction(db, async (transaction) => {
    const before = await findMembership(db, transaction, clubId, userId);
    if (!before || !(await findClubEvenHidden(db, transaction, clubId))) return;
    await saveMemberships(db, transaction, clubId, [
      { before, after: { ...before, userName: name, userPhoto: photo } },
    ]);
  });
}
