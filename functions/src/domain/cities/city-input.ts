import * as z from 'zod';
import { issueMessage } from '../input/issue-message';
import { phrase, type Phrase } from '../language/phrase';
import { isCityId } from './city';

/** Null, or an empty text, for no city. Whether there is such a city is for the server to say. */
export function cityIdInput(field: Phrase): z.ZodType<string | null, string | number | null> {
  const error = issueMessage(phrase('input.unknownCity', { field }));
  return z
    .union([z.string(), z.number(), z.null()], { error })
    .transform((typed) => String(typed ?? '').trim() || null)
    .refine((id) => id === null || isCityId(id), error)
    .describe('An id from GET /cities.');
}
