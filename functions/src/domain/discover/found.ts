import * as z from 'zod/mini';
import type { Group } from '../groups/group';
import { isHidden } from '../moderation/hiding';
import { instant } from '../time/instant';

/** Whether Discover shows it until it starts. */
export function isFindable(group: Group): boolean {
  return group.visibility === 'public' && !group.calledOff && !isHidden(group);
}

/** What Discover says of a group, beyond the group itself. */
export const foundSchema = z.object({
  id: z.string(),
  /** When and where it was found. An edit may have moved it since. */
  startsAt: instant,
  cityId: z.nullable(z.string()),
  /** To its city, from the place that was asked for. Null without one. */
  distanceKm: z.nullable(z.number()),
  /** Whether its title has all the words that were asked for. */
  inTitle: z.boolean(),
});

export type Found = z.infer<typeof foundSchema>;
