import * as z from 'zod/mini';

const FIRST_TOPICS = ['bookings', 'changes', 'reminders', 'announcements'] as const;

export const MAIL_TOPICS = [...FIRST_TOPICS, 'conversations', 'clubs', 'organising'] as const;

export type MailTopic = (typeof MAIL_TOPICS)[number];

/** `users/{uid}/settings/preferences`: which topics come by mail. The bell always gets them all. */
export const preferencesSchema: z.ZodMiniType<Record<MailTopic, boolean>> = z.pipe(
  z.record(z.string(), z.unknown()),
  z.transform((stored) => {
    // Whoever has unsubscribed from everything gets no topic that was added since.
    const unsubscribed = FIRST_TOPICS.every((topic) => stored[topic] === false);
    const wanted = MAIL_TOPICS.map((topic) => [topic, Boolean(stored[topic] ?? !unsubscribed)]);
    return Object.fromEntries(wanted) as Record<MailTopic, boolean>;
  }),
);

/** The locale that the same document has for their mail. It is empty until a browser has told one. */
export function mailLocaleIn(stored: Record<string, unknown> | undefined): string {
  return typeof stored?.locale === 'string' ? stored.locale : '';
}
