import * as z from 'zod/mini';
import { instant } from '../time/instant';

/** `groups/{groupId}/announcements/{id}` with its id. */
export const announcementSchema = z.object({
  id: z.string(),
  text: z.string(),
  includeWaiting: z.boolean(),
  createdAt: instant,
});

export type Announcement = z.infer<typeof announcementSchema>;
