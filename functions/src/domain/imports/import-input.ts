import * as z from 'zod';
import { isGroupId } from '../groups/group';
import { groupInput } from '../groups/group-input';
import { repeatInput } from '../groups/organiser-input';
import { issueMessage } from '../input/issue-message';
import { NOT_AN_OBJECT, parsedText, required, singleLine, trueOrFalse } from '../input/typed-input';
import { phrase, verbatim } from '../language/phrase';
import { LIMITS } from '../limits';
import { readDate } from '../time/wall-clock';

const key = (name: string) => required(singleLine, verbatim(name), LIMITS.importKey);

const seriesPlace = z.object(
  {
    key: key('series.key').describe('The same for all dates of one series.'),
    id: parsedText(verbatim('series.id'), phrase('input.wanted.groupId'), (text) =>
      isGroupId(text) ? text : null,
    )
      .optional()
      .describe('A series of the club that its dates carry on.'),
    every: repeatInput.shape.every,
    last: trueOrFalse(verbatim('series.last')).default(false),
    rhythmDate: parsedText(
      verbatim('series.rhythmDate'),
      phrase('input.wanted.date'),
      readDate,
    ).describe('The date that the rhythm gave it, before any move.'),
  },
  NOT_AN_OBJECT,
);

/** Where a date stands in a series. */
export type SeriesPlace = z.output<typeof seriesPlace>;

/** A row of a preview, with what it lacked filled in. */
export const importedDate = groupInput.safeExtend({
  key: key('key').describe('A date with a key that the club has had is not added again.'),
  series: seriesPlace.optional(),
  repeat: z.null(issueMessage(phrase('imports.noRepeat'))).optional(),
  calledOff: trueOrFalse(verbatim('calledOff')).optional().describe('If true, it is left out.'),
});

export type ImportedDate = z.output<typeof importedDate>;

const notDates = issueMessage(phrase('imports.notDates', { most: LIMITS.importDates }));

/** The body of `POST /clubs/{id}/imports`. */
export const importInput = z.object(
  {
    // Counted first, so that too many are refused before each is checked.
    dates: z
      .array(z.unknown(), notDates)
      .min(1, notDates)
      .max(LIMITS.importDates, notDates)
      .pipe(z.array(importedDate)),
  },
  NOT_AN_OBJECT,
);
