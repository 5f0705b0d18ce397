import * as z from 'zod/mini';
import { instant } from '../time/instant';

export const ORGANISER_ROLES = ['organiser', 'owner'] as const;

/** The roles of those who belong, each with the rights of those before it. */
export const MEMBER_ROLES = ['member', 'door', ...ORGANISER_ROLES] as const;

export const CLUB_ROLES = ['applicant', 'banned', ...MEMBER_ROLES] as const;

export type ClubRole = (typeof CLUB_ROLES)[number];

/** `clubs/{clubId}/members/{userId}`: the one place where a role is kept. */
export const membershipSchema = z.object({
  clubId: z.string(),
  userId: z.string(),
  userName: z.string(),
  userPhoto: z.string(),
  role: z.enum(CLUB_ROLES),
  /** Whether they hear of new dates and of what the organisers write. */
  news: z.boolean(),
  /** When they became a member, or else applied or were banned. */
  joinedAt: instant,
  roleSince: instant,
  /** The used-up link that gave them a role. */
  usedLink: z.optional(z.string()),
});

export type Membership = z.infer<typeof membershipSchema>;

/** Whether a role is this one or a higher one. Applicants and the banned have no rank. */
export function isAtLeast(role: ClubRole | null, least: (typeof MEMBER_ROLES)[number]): boolean {
  return role !== null && CLUB_ROLES.indexOf(role) >= CLUB_ROLES.indexOf(least);
}

export function isMember(role: ClubRole | null): boolean {
  return isAtLeast(role, 'member');
}
