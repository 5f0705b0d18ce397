import * as z from 'zod';
import { issueMessage } from '../input/issue-message';
import { NOT_AN_OBJECT, trueOrFalse } from '../input/typed-input';
import { phrase, verbatim } from '../language/phrase';

const empty = issueMessage(phrase('invitations.refusals.empty'));

/** The body of `POST /clubs/{id}/invitations`. The text is not tidied, so that its lines keep their numbers. */
export const invitationInput = z.object(
  {
    text: z
      .string({ error: empty })
      .refine((text) => text.trim() !== '', empty)
      // These are what another encoding leaves when it is read as UTF-8.
      .refine(
        (text) => !text.includes('\ufffd') && !text.includes('\0'),
        issueMessage(phrase('invitations.refusals.notUtf8')),
      )
      .describe('Pasted addresses, or the text of a CSV file.'),
    preview: trueOrFalse(verbatim('preview'))
      .default(false)
      .describe('Only say who would be invited.'),
    asManyAsFit: trueOrFalse(verbatim('asManyAsFit'))
      .default(false)
      .describe('Invite the first who fit today’s cap, instead of refusing a longer list.'),
  },
  NOT_AN_OBJECT,
);
