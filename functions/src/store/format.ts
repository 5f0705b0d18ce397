import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { DOCUMENTS } from '../domain/documents';

/** Rises when stored documents change so that this code could not read the old, or old code the new. */
export const FORMAT_VERSION = 1;

const formatSchema = z.object({ version: z.number() });

/** Records the format in a new database, and refuses to work on one that a later release wrote. */
export async function checkFormat(db: Firestore): Promise<void> {
  const format = db.doc(DOCUMENTS.format());
  const stored = await format.get();
  if (!stored.exists) {
    await format.set({ version: FORMAT_VERSION });
    return;
  }
  const { version } = formatSchema.parse(stored.data());
  if (version <= FORMAT_VERSION) return;
  throw new Error(
    `The database has format ${version}, and this release knows ${FORMAT_VERSION}. Deploy a later one.`,
  );
}
