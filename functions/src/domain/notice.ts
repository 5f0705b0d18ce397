import * as z from 'zod/mini';
import { groupSchema } from './group';
import { instant } from './instant';

/** What a notice keeps of a group: enough to make sense after the group is gone. Nothing private. */
export const meetingSchema = z.pick(groupSchema, {
  id: true,
  groupName: true,
  meetingType: true,
  location: true,
  startsAt: true,
  timeZone: true,
  durationMinutes: true,
  revision: true,
});

export type Meeting = z.infer<typeof meetingSchema>;

/** Whether the later meetings of its series went the same way. */
const andLater = z.boolean();

export const newsSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['booked', 'promoted']), places: z.number() }),
  z.object({ kind: z.enum(['removed', 'released', 'confirmed']) }),
  z.object({
    kind: z.literal('changed'),
    before: meetingSchema,
    newLink: z.boolean(),
    newNote: z.boolean(),
    andLater,
  }),
  z.object({ kind: z.literal('called-off'), reason: z.string(), andLater }),
  z.object({ kind: z.literal('deleted'), andLater }),
  z.object({ kind: z.literal('reminder'), dueAt: instant }),
  z.object({ kind: z.literal('question'), askedAt: instant, answerBy: instant }),
  z.object({
    kind: z.literal('announcement'),
    id: z.string(),
    text: z.string(),
    includeWaiting: z.boolean(),
  }),
]);

export type News = z.infer<typeof newsSchema>;

/** `users/{uid}/notices/{id}` with its id. */
export const noticeSchema = z.object({
  id: z.string(),
  meeting: meetingSchema,
  news: newsSchema,
  /** Of the member's booking at the time; for an organiser, of the group. */
  bookingRevision: z.number(),
  createdAt: instant,
  read: z.boolean(),
});

export type Notice = z.infer<typeof noticeSchema>;
