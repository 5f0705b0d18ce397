import * as z from 'zod/mini';
import { instant } from '../../domain/time/instant';

/** `contactMessages/{id}` or `reports/{id}`: something for the operator to read. */
export const storedMessageSchema = z.object({
  name: z.string(),
  /** Empty in a report, which expects no answer. */
  email: z.string(),
  message: z.string(),
  /** Of a report. One of format 1 has these only within its `message`, until it is migrated. */
  caseId: z.optional(z.string()),
  title: z.optional(z.string()),
  url: z.optional(z.string()),
  reason: z.optional(z.string()),
  /** What was reported, and the ids for a terminal. They are another's, so its sender's export leaves them out. */
  evidence: z.optional(z.string()),
  ids: z.optional(z.string()),
  /** Who sent it, if they were signed in and still have their account. */
  userId: z.nullable(z.string()),
  createdAt: instant,
  sentAt: z.nullable(instant),
});

export type StoredMessage = z.infer<typeof storedMessageSchema>;

/** All that a terminal shows of it. */
export function fullText({ message, ids, evidence }: StoredMessage): string {
  return [message, ids, evidence].filter(Boolean).join('\n\n');
}

const FORMAT_1 = /^A report of the group "(.*)" \(id (\S+), owner \S+\)\n(\S+)\n\n([^]*)$/;

/** The parts of a report of format 1. */
export function readOldReport(
  message: string,
): Record<'title' | 'groupId' | 'url' | 'reason', string> {
  const [, title = '', groupId = '', url = '', reason = message] = FORMAT_1.exec(message) ?? [];
  return { title, groupId, url, reason };
}
