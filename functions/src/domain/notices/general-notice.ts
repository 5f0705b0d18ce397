import * as z from 'zod/mini';
import { phraseSchema } from '../language/phrase';
import { instant } from '../time/instant';
import { MAIL_TOPICS } from './preferences';

/** What every notice has once it is under a bell. */
export const givenFields = { id: z.string(), createdAt: instant, read: z.boolean() };

/** A notice about anything at all. Its message ids are stored, so they must stay in the catalog. */
export const generalContentSchema = z.object({
  /** The page that it is about, such as `/series/{id}`. */
  path: z.string(),
  topic: z.enum(MAIL_TOPICS),
  title: phraseSchema,
  lines: z.array(phraseSchema),
});

export type GeneralContent = z.infer<typeof generalContentSchema>;

export const generalNoticeSchema = z.extend(generalContentSchema, givenFields);
