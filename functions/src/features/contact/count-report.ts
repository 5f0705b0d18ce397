import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type { Case, CaseFacts } from '../../domain/moderation/case';
import { DOCUMENTS } from '../../domain/storage/documents';
import { findCase } from '../../platform/firestore/read-case';

/** Adds a report to its case, which opens it again unless it is hidden. It reads first. */
export async function countReport(
  db: Firestore,
  transaction: Transaction,
  caseId: string,
  at: Date,
  facts: CaseFacts = {},
): Promise<void> {
  const { state, reportCount = 0, activeAt = at } = (await findCase(db, transaction, caseId)) ?? {};
  const counted: Partial<Case> = {
    ...facts,
    state: state === 'hidden' ? state : 'open',
    reportCount: reportCount + 1,
    activeAt: activeAt > at ? activeAt : at,
  };
  transaction.set(db.doc(DOCUMENTS.case(caseId)), counted, { merge: true });
}
