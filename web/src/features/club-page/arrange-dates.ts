import { hasEnded, type Group } from '@domain/groups/group';

type Timed = Pick<Group, 'startsAt' | 'durationMinutes'>;

/**
 * The queries part at a start, and the page parts at the end: a date stays among those coming for
 * as long as its door is open. `later` is soonest first and `earlier` latest first, as is the result.
 */
export function arrangeDates<Dated extends Timed>(
  later: Dated[],
  earlier: Dated[],
  now: Date,
): Record<'coming' | 'past', Dated[]> {
  const all = [...[...earlier].reverse(), ...later];
  return {
    coming: all.filter((date) => !hasEnded(date, now)),
    past: all.filter((date) => hasEnded(date, now)).reverse(),
  };
}
