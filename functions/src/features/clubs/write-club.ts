import type { Transaction } from 'firebase-admin/firestore';
import { clubMarks, type Club } from '../../domain/clubs/club';
import { DOCUMENTS } from '../../domain/storage/documents';
import { withoutId, writeChanged } from '../../platform/firestore/write-changed';
import { enqueue } from '../../platform/jobs/enqueue';
import type { Services } from '../../platform/services';
import { coverJobs } from '../pictures/hide-cover';
import { writeClubEntry } from '../search/discover-entries';

/** Writes what differs in a club, with what it is listed and found by. Null stands for none before. */
export function writeClub(
  { db, now }: Pick<Services, 'db' | 'now'>,
  transaction: Transaction,
  before: Club | null,
  after: Club,
): void {
  const stored = db.doc(DOCUMENTS.club(after.id));
  writeChanged(
    transaction,
    stored,
    before && withoutId(before),
    withoutId(after),
    clubMarks(after),
  );
  writeClubEntry(db, transaction, after);
  for (const job of coverJobs(db, [[before, after]])) enqueue(db, transaction, job, now());
}
