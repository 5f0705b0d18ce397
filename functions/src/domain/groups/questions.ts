import * as z from 'zod/mini';
import { listEntry } from '../storage/list-entry';

export const QUESTION_KINDS = ['text', 'choice'] as const;

/** What a group asks of those who book. No two of its questions have the same label. */
export const questionSchema = listEntry({
  id: z.string(),
  label: z.string(),
  kind: z.enum(QUESTION_KINDS),
  /** Empty unless it is a choice. */
  options: z.array(z.string()),
  required: z.boolean(),
});

export type Question = z.infer<typeof questionSchema>;
