import * as z from 'zod/mini';
import type { MessageId, MessageValues } from './messages';

/** The day of a moment, as the calendars of a zone show it. */
interface Day {
  epochMs: number;
  timeZone: string;
}

export type PhraseValue = string | number | Day | Phrase;

/** A message with its values, for code that does not know its reader. It is plain JSON. */
export interface Phrase {
  id: string;
  values?: Record<string, PhraseValue> | undefined;
}

const daySchema = z.object({ epochMs: z.number(), timeZone: z.string() });

export const phraseSchema: z.ZodMiniType<Phrase> = z.lazy(() =>
  z.object({
    id: z.string(),
    values: z.optional(
      z.record(z.string(), z.union([z.string(), z.number(), daySchema, phraseSchema])),
    ),
  }),
);

export function phrase<Id extends MessageId>(
  id: Id,
  ...[values]: MessageValues<Id, PhraseValue>
): Phrase {
  return values ? { id, values } : { id };
}

export function dayOf(moment: Date, timeZone: string): Day {
  return { epochMs: moment.getTime(), timeZone };
}

export function verbatim(text: string): Phrase {
  return phrase('verbatim', { text });
}
