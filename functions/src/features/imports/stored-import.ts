import type { Firestore, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { STORED_CATEGORY } from '../../domain/groups/group-input';
import { importedDate } from '../../domain/imports/import-input';
import { phraseSchema } from '../../domain/language/phrase';
import { DOCUMENTS } from '../../domain/storage/documents';
import { listEntry } from '../../domain/storage/list-entry';

/** `clubs/{id}/private/import`: how far the club's latest import has got. */
const progressSchema = z.object({
  /** The parts from `nextPart` up to `parts` are still to do. */
  nextPart: z.number(),
  parts: z.number(),
  total: z.number(),
  groupIds: z.array(z.string()),
  existing: z.number(),
  failed: z.array(
    listEntry({ groupName: z.string(), startDate: z.string(), reason: phraseSchema }),
  ),
});

export type Progress = z.infer<typeof progressSchema>;

export const NO_PROGRESS: Progress = {
  nextPart: 0,
  parts: 0,
  total: 0,
  groupIds: [],
  existing: 0,
  failed: [],
};

export function isRunning({ nextPart, parts }: Progress): boolean {
  return nextPart < parts;
}

/** `clubs/{id}/private/import-{n}`: single dates, or dates of one series, and who brought them. */
export const partSchema = z.object({
  userId: z.string(),
  dates: z.array(importedDate.safeExtend(STORED_CATEGORY)),
});

export type Part = z.output<typeof partSchema>;

export async function readProgress(
  db: Firestore,
  reader: Firestore | Transaction,
  clubId: string,
): Promise<Progress> {
  const [stored] = await reader.getAll(db.doc(DOCUMENTS.import(clubId)));
  return stored?.exists ? progressSchema.parse(stored.data()) : NO_PROGRESS;
}
