import * as z from 'zod/mini';

export const MAIL_TOPICS = ['bookings', 'changes', 'reminders', 'announcements'] as const;

export type MailTopic = (typeof MAIL_TOPICS)[number];

const wanted = z._default(z.boolean(), true);

/** `users/{uid}/settings/preferences`: which topics come by mail. The bell always gets them all. */
export const preferencesSchema = z.object({
  bookings: wanted,
  changes: wanted,
  reminders: wanted,
  announcements: wanted,
});
