import * as z from 'zod/mini';
import { instant } from '../../domain/time/instant';

/** `contactMessages/{id}` or `reports/{id}`: something for the operator to read. */
export const storedMessageSchema = z.object({
  name: z.string(),
  /** Empty in a report, which expects no answer. */
  email: z.string(),
  message: z.string(),
  /** What a report is about. It is someone else's, so its sender's export leaves it out. */
  evidence: z.optional(z.string()),
  /** Who sent it, if they were signed in and still have their account. */
  userId: z.nullable(z.string()),
  createdAt: instant,
  sentAt: z.nullable(instant),
});

export type StoredMessage = z.infer<typeof storedMessageSchema>;

/** All that the operator is to read of it. */
export function fullText({ message, evidence }: StoredMessage): string {
  return evidence ? `${message}\n\n${evidence}` : message;
}
