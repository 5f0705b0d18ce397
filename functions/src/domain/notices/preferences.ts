import * as z from 'zod/mini';
import type { News } from './notice';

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

export const TOPIC_OF: Record<News['kind'], MailTopic> = {
  booked: 'bookings',
  promoted: 'bookings',
  waitlisted: 'bookings',
  cancelled: 'bookings',
  'too-large': 'bookings',
  removed: 'bookings',
  released: 'bookings',
  changed: 'changes',
  confirmed: 'changes',
  'called-off': 'changes',
  deleted: 'changes',
  reminder: 'reminders',
  question: 'reminders',
  announcement: 'announcements',
};
