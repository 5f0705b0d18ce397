import type { Transaction } from 'firebase-admin/firestore';
import { isGroupId } from '../../domain/groups/group';
import type { Member } from '../../domain/people/member';
import { DOCUMENTS } from '../../domain/storage/documents';
import { allowedClub } from '../../platform/auth/authorise';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import { enqueue } from '../../platform/jobs/enqueue';
import type { Services } from '../../platform/services';
import { newsJob } from './tell-members';

/** Stores what an organiser writes to the club, with the job that tells its members. Returns its id. */
export async function announceToClub(
  { db, now }: Services,
  transaction: Transaction,
  clubId: string,
  by: Member,
  text: string,
): Promise<string> {
  const club = await allowedClub(db, transaction, clubId, by, 'write-to-club');
  const id = newId(db);
  transaction.set(db.doc(DOCUMENTS.clubAnnouncement(clubId, id)), { text, createdAt: now() });
  const job = newsJob(
    `club-announcement_${id}`,
    club,
    { kind: 'announcement', text },
    by.uid,
    now(),
  );
  enqueue(db, transaction, job, now());
  return id;
}

/** Resolves to whether there was one. */
export function deleteAnnouncement(
  { db }: Services,
  clubId: string,
  by: Member,
  id: string,
): Promise<boolean> {
  return inTransaction(db, async (transaction) => {
    await allowedClub(db, transaction, clubId, by, 'write-to-club');
    // Its id has the form of a group's.
    const stored =
      isGroupId(id) && (await transaction.get(db.doc(DOCUMENTS.clubAnnouncement(clubId, id))));
    if (stored) transaction.delete(stored.ref);
    return stored && stored.exists;
  });
}
