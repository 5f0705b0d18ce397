import type * as z from 'zod';
import { phraseSchema, verbatim, type Phrase } from '../language/phrase';
import type { FieldErrors } from '../refusal';

// A schema is made once for all readers, and zod's messages are strings. So they carry a phrase.

const MARK = 'phrase:';

export function issueMessage(phrase: Phrase): string {
  return MARK + JSON.stringify(phrase);
}

export function isIssueMessage(text: string): boolean {
  return text.startsWith(MARK);
}

/** A message without the mark is zod's own. */
export function readIssue(message: string): Phrase {
  if (!isIssueMessage(message)) return verbatim(message);
  return phraseSchema.parse(JSON.parse(message.slice(MARK.length)));
}

/** Reports these faults from within a schema's own check. */
export function addIssues(errors: FieldErrors, check: z.RefinementCtx): void {
  for (const [field, fault] of Object.entries(errors)) {
    check.addIssue({ code: 'custom', path: [field], message: issueMessage(fault) });
  }
}
