import * as z from 'zod';
import { LIMITS } from '../limits';
import { email, required, singleLine, NOT_AN_OBJECT, paragraphs } from '../input/typed-input';

/** The contact form, and the body of `POST /contact`. */
export const contactInput = z.object(
  {
    name: required(singleLine, 'Name', LIMITS.name),
    email: email('Email'),
    message: required(paragraphs, 'Message', LIMITS.message),
  },
  NOT_AN_OBJECT,
);

export type ContactMessage = z.output<typeof contactInput>;

/** The report form, and the body of `POST /groups/{id}/reports`. */
export const reportInput = z.object(
  { reason: required(paragraphs, 'Reason', LIMITS.message) },
  NOT_AN_OBJECT,
);
