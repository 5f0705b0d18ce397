import * as z from 'zod';
import { answersInput, bookingInput } from '../bookings/booking-input';
import { issueMessage } from '../input/issue-message';
import {
  email,
  NOT_AN_OBJECT,
  parsedText,
  required,
  singleLine,
  trueOrFalse,
} from '../input/typed-input';
import { phrase, verbatim } from '../language/phrase';
import { LIMITS } from '../limits';
import { isSitePath } from '../pages/site-path';

const name = required(singleLine, phrase('fields.name'), LIMITS.name);

const asker = {
  email: email(phrase('fields.email'))
    .overwrite((address) => address.toLowerCase())
    // A browser takes "jo@gmail" for an address, and no mail would come.
    .refine(
      (address) => !/@[^.]*$/.test(address),
      issueMessage(phrase('input.notEmail', { field: phrase('fields.email') })),
    ),
  key: parsedText(verbatim('key'), phrase('input.wanted.key'), (text) =>
    /^[\w-]{16,64}$/.test(text) ? text : null,
  )
    .optional()
    .describe(
      'Random, of 16 to 64 letters, digits or hyphens. Asking again with it sends the same link, or moves the request to a corrected address.',
    ),
};

/** The body of `POST /bookings/by-mail`. */
export const bookByMailInput = z.object(
  {
    groupId: bookingInput.shape.groupId,
    name,
    ...asker,
    guests: bookingInput.shape.guests,
    answers: bookingInput.shape.answers,
  },
  NOT_AN_OBJECT,
);

/** The body of `POST /clubs/{id}/members/by-mail`. */
export const joinByMailInput = z.object(
  { name, ...asker, invitation: singleLine(verbatim('invitation'), LIMITS.url).optional() },
  NOT_AN_OBJECT,
);

/** The body of `POST /sign-in/by-mail`. */
export const signInByMailInput = z.object(
  {
    ...asker,
    next: parsedText(verbatim('next'), phrase('input.wanted.sitePath'), (text) =>
      isSitePath(text) ? text : null,
    )
      .default('/')
      .describe('The path on this site to go on to.'),
  },
  NOT_AN_OBJECT,
);

/** The body of `POST /finish/{token}`. */
export const finishInput = z
  .object(
    {
      name: name.optional().describe('For an account without one, in place of the typed name.'),
      waitlist: trueOrFalse(verbatim('waitlist'))
        .default(false)
        .describe('Join the waiting line if there is no room.'),
      answers: answersInput.optional().describe('In place of all those that were typed.'),
    },
    NOT_AN_OBJECT,
  )
  .prefault({});
