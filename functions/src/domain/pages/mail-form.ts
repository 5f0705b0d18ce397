import * as z from 'zod/mini';
import { instant } from '../time/instant';

/** The fields of the form that asks for a mailed link, as they were typed. */
export const typedSchema = z.object({
  name: z.catch(z.string(), ''),
  email: z.catch(z.string(), ''),
  guests: z.catch(z.string(), '0'),
  /** By question id. */
  answers: z.catch(z.record(z.string(), z.string()), {}),
  /** Empty until the form is first sent. */
  key: z.catch(z.string(), ''),
});

/** What that form shows once it has been sent, whether by the app or by a browser without it. */
export const mailFormSchema = z.object({
  typed: typedSchema,
  sent: z.optional(
    z.object({ email: z.string(), heldUntil: z.nullable(instant), again: z.boolean() }),
  ),
  failure: z.optional(z.object({ text: z.string(), fields: z.array(z.string()) })),
});

export type MailFormState = z.infer<typeof mailFormSchema>;
