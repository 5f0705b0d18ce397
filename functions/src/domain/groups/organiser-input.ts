import * as z from 'zod';
import { issueMessage } from '../input/issue-message';
import {
  choice,
  NOT_AN_OBJECT,
  paragraphs,
  parsedText,
  required,
  singleLine,
  trueOrFalse,
  wholeNumber,
} from '../input/typed-input';
import { phrase, verbatim } from '../language/phrase';
import { LIMITS } from '../limits';
import { RHYTHMS } from '../series/series';
import { readDate } from '../time/wall-clock';
import { isUserId } from '../bookings/booking';

/** `repeat` in the body of `POST /groups`. Its count includes the first meeting. */
export const repeatInput = z.object(
  {
    every: choice(phrase('fields.repeat'), phrase('input.wanted.rhythm'), RHYTHMS),
    count: wholeNumber(phrase('fields.meetingCount'), 1, LIMITS.meetingsAtOnce),
    last: trueOrFalse(verbatim('repeat.last'))
      .optional()
      .describe('Monthly on the last such weekday, where the first date is also the fourth.'),
    keepGoing: trueOrFalse(verbatim('repeat.keepGoing'))
      .optional()
      .describe('Always keep `count` dates ahead, until stopped.'),
  },
  { error: issueMessage(phrase('input.repeatNotAnObject')) },
);

/** The body of `POST /series/{id}/meetings`. */
export const moreMeetingsInput = z.object(
  {
    count: repeatInput.shape.count,
    startDate: parsedText(
      phrase('fields.firstDate'),
      phrase('input.wanted.date'),
      readDate,
    ).optional(),
  },
  NOT_AN_OBJECT,
);

/** The body of `PATCH /series/{id}`. */
export const seriesPatch = z.object(
  { keepAhead: wholeNumber(phrase('fields.keepAhead'), 0, LIMITS.meetingsAtOnce) },
  NOT_AN_OBJECT,
);

/** The body of `POST /groups/{id}/call-off`. */
export const callOffInput = z.object(
  { reason: required(singleLine, phrase('fields.reason'), LIMITS.reason) },
  NOT_AN_OBJECT,
);

/** The body of `POST /groups/{id}/announcements`. */
export const announcementInput = z.object(
  {
    text: required(paragraphs, phrase('fields.announcement'), LIMITS.announcement),
    includeWaiting: trueOrFalse(verbatim('includeWaiting')).default(false),
  },
  NOT_AN_OBJECT,
);

/** The body of `POST /groups/{id}/holds`. */
export const holdInput = z.object(
  {
    name: required(singleLine, phrase('fields.name'), LIMITS.name),
    guests: wholeNumber(phrase('fields.guests'), 0, LIMITS.guests).default(0),
  },
  NOT_AN_OBJECT,
);

const message = paragraphs(phrase('fields.message'), LIMITS.reason)
  .default('')
  .describe(`A word for the member, of at most ${LIMITS.reason} characters.`);

/** The body of `POST /groups/{id}/attendees/{userId}/admit` and `…/decline`. */
export const verdictInput = z.object({ message }, NOT_AN_OBJECT).prefault({});

const notUserIds = issueMessage(phrase('input.notUserIds', { most: LIMITS.namedAttendees }));

/** The body of `POST /groups/{id}/requests/admit` and `…/decline`. */
export const verdictsInput = z.object(
  {
    userIds: z
      .array(z.string(notUserIds).refine(isUserId, notUserIds), notUserIds)
      .min(1, notUserIds)
      .max(LIMITS.namedAttendees, notUserIds),
    message,
  },
  NOT_AN_OBJECT,
);
