import * as z from 'zod/mini';
import { instant } from '../../domain/time/instant';

/** `contactMessages/{id}` or `reports/{id}`: something for the operator to read. */
export const storedMessageSchema = z.object({
  name: z.string(),
  /** Empty in a report, which expects no answer. */
  email: z.string(),
  message: z.string(),
  /** Who sent it, if they were signed in and still have their account. */
  userId: z.nullable(z.string()),
  createdAt: instant,
  sentAt: z.nullable(instant),
});

export type StoredMessage = z.infer<typeof storedMessageSchema>;
