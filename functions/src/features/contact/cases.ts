import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { caseSchema, type Case } from '../../domain/moderation/case';
import { DOCUMENTS } from '../../domain/storage/documents';

export async function findCase(
  db: Firestore,
  reader: Firestore | Transaction,
  caseId: string,
): Promise<Case | null> {
  const [stored] = await reader.getAll(db.doc(DOCUMENTS.case(caseId)));
  return stored?.exists ? caseSchema.parse(stored.data()) : null;
}

/** Adds a report to its case, which opens it again unless it is hidden. It reads first. */
export async function countReport(
  db: Firestore,
  transaction: Transaction,
  caseId: string,
  at: Date,
): Promise<void> {
  const { state, reportCount = 0, activeAt = at } = (await findCase(db, transaction, caseId)) ?? {};
  const counted: Omit<Case, 'note'> = {
    state: state === 'hidden' ? state : 'open',
    reportCount: reportCount + 1,
    activeAt: activeAt > at ? activeAt : at,
  };
  transaction.set(db.doc(DOCUMENTS.case(caseId)), counted, { merge: true });
}
