import * as z from 'zod/mini';
import type { Group } from '../groups/group';
import { DOCUMENTS } from '../storage/documents';
import { addTime, DAY, instant } from '../time/instant';

/**
 * `turns/{userId}` of a series or a club: how a member has fared in its draws, by group. It is a
 * record and not a count, so that a meeting which is called off can be taken out again.
 */
export const turnsSchema = z.object({
  draws: z._default(z.record(z.string(), z.object({ at: instant, placed: z.boolean() })), {}),
});

export type Draws = z.infer<typeof turnsSchema>['draws'];

/** The path of the series or club that keeps a group's turns. Without one, the lot alone decides. */
export function keeperOfTurns({
  seriesId,
  clubId,
}: Pick<Group, 'seriesId' | 'clubId'>): string | null {
  if (seriesId !== null) return DOCUMENTS.series(seriesId);
  return clubId === null ? null : DOCUMENTS.club(clubId);
}

/** Whether getting or missing a place in it goes on a member's record. */
export function countsForTurns(group: Group): boolean {
  return (group.admission === 'turns' || group.draw !== null) && keeperOfTurns(group) !== null;
}

function lastPlace(draws: Draws, until = Infinity): number {
  const times = Object.values(draws).flatMap(({ at, placed }) => (placed ? at.getTime() : []));
  return Math.max(0, ...times.filter((at) => at <= until));
}

/** How many draws they have missed since they last got a place. */
export function missedInARow(draws: Draws = {}): number {
  const since = lastPlace(draws);
  return Object.values(draws).filter(({ at, placed }) => !placed && at.getTime() > since).length;
}

/** A draw is at most 30 days before its meeting, so one this old will hardly be called off. */
const FINAL_AFTER = 60 * DAY;

/** With this result, and without what can no longer bear on the count. */
export function withResult(draws: Draws, groupId: string, result: Draws[string]): Draws {
  const since = lastPlace(draws, addTime(result.at, -FINAL_AFTER).getTime());
  const kept = Object.entries(draws).filter(([, { at }]) => at.getTime() >= since);
  return { ...Object.fromEntries(kept), [groupId]: result };
}
