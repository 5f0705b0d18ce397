import * as z from 'zod';
import {
  NOT_AN_OBJECT,
  required,
  singleLine,
  trueOrFalse,
  wholeNumber,
} from '../input/typed-input';
import { phrase, verbatim } from '../language/phrase';
import { LIMITS } from '../limits';

const guests = wholeNumber(phrase('fields.guests'), 0, LIMITS.guests);

/** The body of `POST /bookings`. */
export const bookingInput = z.object(
  {
    groupId: required(singleLine, verbatim('groupId'), LIMITS.url),
    guests: guests.default(0),
    waitlist: trueOrFalse(verbatim('waitlist'))
      .default(false)
      .describe('Join the waiting line if there is no room.'),
  },
  NOT_AN_OBJECT,
);

/** The body of `PATCH /bookings/{id}`. */
export const bookingPatch = z.object({ guests }, NOT_AN_OBJECT);
