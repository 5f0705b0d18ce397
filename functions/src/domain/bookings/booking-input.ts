import * as z from 'zod';
import {
  NOT_AN_OBJECT,
  paragraphs,
  required,
  singleLine,
  trueOrFalse,
  wholeNumber,
} from '../input/typed-input';
import { phrase, verbatim } from '../language/phrase';
import { LIMITS } from '../limits';
import { issueMessage } from '../input/issue-message';
import { bookingNotFound } from '../refusal';
import { isUserId } from './booking';

const guests = wholeNumber(phrase('fields.guests'), 0, LIMITS.guests);

const shown = trueOrFalse(verbatim('shown'))
  .optional()
  .describe('Whether I am shown among those going. A new booking follows my profile.');

const notAnswers = issueMessage(phrase('input.answers.notAnObject'));

export const answersInput = z
  .record(
    z.string(),
    paragraphs(phrase('fields.answer'), LIMITS.answer)
      .nullable()
      .transform((text) => text ?? ''),
    notAnswers,
  )
  .describe("By the ids of the group's questions.");

/** The body of `POST /bookings`. */
export const bookingInput = z.object(
  {
    groupId: required(singleLine, verbatim('groupId'), LIMITS.url),
    guests: guests.default(0),
    waitlist: trueOrFalse(verbatim('waitlist'))
      .default(false)
      .describe('Join the waiting line if there is no room.'),
    answers: answersInput.default({}),
    shown,
  },
  NOT_AN_OBJECT,
);

/** The body of `PATCH /bookings/{id}`. */
export const bookingPatch = z
  .object({ guests: guests.optional(), answers: answersInput.optional(), shown }, NOT_AN_OBJECT)
  .refine((patch) => [patch.guests, patch.answers, patch.shown].some((one) => one !== undefined), {
    path: ['guests'],
    error: issueMessage(phrase('input.required', { field: phrase('fields.guests') })),
  });

/** A uid from a URL. Throws a Refusal if it cannot be one. */
export function asUserId(text: string): string {
  if (isUserId(text)) return text;
  throw bookingNotFound();
}
