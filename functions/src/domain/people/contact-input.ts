import * as z from 'zod';
import { email, NOT_AN_OBJECT, paragraphs, required, singleLine } from '../input/typed-input';
import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';

/** The contact form, and the body of `POST /contact`. */
export const contactInput = z.object(
  {
    name: required(singleLine, phrase('fields.name'), LIMITS.name),
    email: email(phrase('fields.email')),
    message: required(paragraphs, phrase('fields.message'), LIMITS.message),
  },
  NOT_AN_OBJECT,
);

export type ContactMessage = z.output<typeof contactInput>;

/** The report form, and the body of a report of a group, a club, a message or a picture. */
export const reportInput = z.object(
  { reason: required(paragraphs, phrase('fields.reason'), LIMITS.message) },
  NOT_AN_OBJECT,
);
