import * as z from 'zod';
import { LIMITS } from '../limits';
import { RHYTHMS } from '../series/series';
import {
  required,
  singleLine,
  NOT_AN_OBJECT,
  paragraphs,
  parsedText,
  wholeNumber,
} from '../input/typed-input';
import { readDate } from '../time/wall-clock';

/** `repeat` in the body of `POST /groups`. Its count includes the first meeting. */
export const repeatInput = z.object(
  {
    every: parsedText('Repeat', '"week", "fortnight" or "month"', (text) =>
      RHYTHMS.find((rhythm) => rhythm === text.toLowerCase()),
    ),
    count: wholeNumber('Number of meetings', 1, LIMITS.meetingsAtOnce),
    last: z
      .boolean({ error: 'repeat.last must be true or false.' })
      .optional()
      .describe('Monthly on the last such weekday, where the first date is also the fourth.'),
  },
  { error: 'repeat must be an object with every and count.' },
);

/** The body of `POST /series/{id}/meetings`. */
export const moreMeetingsInput = z.object(
  {
    count: repeatInput.shape.count,
    startDate: parsedText('First date', 'a date written as YYYY-MM-DD', readDate).optional(),
  },
  NOT_AN_OBJECT,
);

/** The body of `POST /groups/{id}/call-off`. */
export const callOffInput = z.object(
  { reason: required(singleLine, 'Reason', LIMITS.reason) },
  NOT_AN_OBJECT,
);

/** The body of `POST /groups/{id}/announcements`. */
export const announcementInput = z.object(
  {
    text: required(paragraphs, 'Announcement', LIMITS.announcement),
    includeWaiting: z.boolean({ error: 'includeWaiting must be true or false.' }).default(false),
  },
  NOT_AN_OBJECT,
);

/** The body of `POST /groups/{id}/holds`. */
export const holdInput = z.object(
  {
    name: required(singleLine, 'Name', LIMITS.name),
    guests: wholeNumber('Guests', 0, LIMITS.guests).default(0),
  },
  NOT_AN_OBJECT,
);
