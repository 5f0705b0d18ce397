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
