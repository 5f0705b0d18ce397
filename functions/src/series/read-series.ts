import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { DOCUMENTS } from '../domain/documents';
import { isGroupId } from '../domain/group';
import { groupInput, type GroupDetails } from '../domain/group-input';
import { Refusal } from '../domain/refusal';
import { seriesSchema, type Series } from '../domain/series';

export async function readSeries(
  db: Firestore,
  reader: Firestore | Transaction,
  id: string,
): Promise<Series> {
  const [stored] = isGroupId(id) ? await reader.getAll(db.doc(DOCUMENTS.series(id))) : [];
  if (!stored?.exists) throw new Refusal('not-found', 'Series not found');
  return seriesSchema.parse({ ...stored.data(), id });
}

/** The details that further meetings get: those of the first, as edited for "all later ones". */
export async function readTemplate(
  db: Firestore,
  transaction: Transaction,
  seriesId: string,
): Promise<GroupDetails> {
  return groupInput.parse((await transaction.get(db.doc(DOCUMENTS.template(seriesId)))).data());
}
