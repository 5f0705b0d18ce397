import * as z from 'zod/mini';
import { formattedSchema } from '../descriptions/description';
import { LIMITS } from '../limits';
import { hiddenWith, isHidden } from '../moderation/hiding';
import { listEntry } from '../storage/list-entry';
import { instant } from '../time/instant';
import { ORGANISER_ROLES } from './membership';

export const JOINING = ['open', 'approval'] as const;

/** `clubs/{id}` with its id. Anyone may read it, unless it is hidden. It is stored with `clubMarks`. */
export const clubSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  formatted: formattedSchema,
  imageUrl: z.string(),
  cityId: z._default(z.nullable(z.string()), null),
  cityName: z._default(z.string(), ''),
  joining: z.enum(JOINING),
  memberCount: z.number(),
  /** Until an operator approves, it works by its address and is in no list. */
  awaitsApproval: z._default(z.boolean(), false),
  hiddenWith,
  /** Only for showing, with the owner first. What someone may do is in their membership. */
  organisers: z.array(
    listEntry({
      userId: z.string(),
      userName: z.string(),
      userPhoto: z.string(),
      role: z.enum(ORGANISER_ROLES),
    }),
  ),
  createdAt: instant,
});

export type Club = z.infer<typeof clubSchema>;

export function ownerOf({ organisers }: Club): string | null {
  return organisers[0]?.userId ?? null;
}

/** What queries and rules go by. */
export function clubMarks(club: Club): { hidden: boolean; listed: boolean } {
  return { hidden: isHidden(club), listed: !isHidden(club) && !club.awaitsApproval };
}

/** `clubs/{clubId}/announcements/{id}` with its id. */
export const clubAnnouncementSchema = z.object({
  id: z.string(),
  text: z.string(),
  createdAt: instant,
});

export type ClubAnnouncement = z.infer<typeof clubAnnouncementSchema>;

export function isClubId(text: string): boolean {
  return text.length <= LIMITS.clubId && /^[a-z\d]+(-[a-z\d]+)*$/.test(text);
}

export function clubUrl(siteUrl: string, clubId: string): string {
  return `${siteUrl}/c/${clubId}`;
}
