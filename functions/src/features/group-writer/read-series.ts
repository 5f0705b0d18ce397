import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { isGroupId } from '../../domain/groups/group';
import type { GroupDetails } from '../../domain/groups/group-input';
import { seriesNotFound } from '../../domain/refusal';
import type { Series } from '../../domain/series/series';
import { parseTemplate } from '../../domain/series/stored-template';
import { DOCUMENTS } from '../../domain/storage/documents';
import { toSeries } from '../../platform/firestore/read-documents';

export async function findSeries(
  db: Firestore,
  reader: Firestore | Transaction,
  id: string,
): Promise<Series | null> {
  const [stored] = isGroupId(id) ? await reader.getAll(db.doc(DOCUMENTS.series(id))) : [];
  return stored?.exists ? toSeries(stored) : null;
}

/** Throws a Refusal if there is no such series. */
export async function readSeries(
  db: Firestore,
  reader: Firestore | Transaction,
  id: string,
): Promise<Series> {
  const series = await findSeries(db, reader, id);
  if (!series) throw seriesNotFound();
  return series;
}

/** The details that further meetings get: those of the first, as edited for "all later ones". */
export async function readTemplate(
  db: Firestore,
  reader: Firestore | Transaction,
  seriesId: string,
): Promise<GroupDetails> {
  const [stored] = await reader.getAll(db.doc(DOCUMENTS.template(seriesId)));
  return parseTemplate(stored?.data());
}
