import { opensAt } from '@domain/groups/admission';
import { isUpcoming, placesLeft, type Group } from '@domain/groups/group';
import { addTime, DAY } from '@domain/time/instant';
import type { Translate } from '@domain/language/messages';

/** What a request waits for. `placing` is in the order of asking, after approval was switched off. */
export type RequestStage = 'draw' | 'drawing' | 'approval' | 'placing';

/** Null where a booking is first come. */
export function requestStage(group: Group, now: Date): RequestStage | null {
  if (group.drawAt) return group.drawAt > now ? 'draw' : 'drawing';
  if (group.admission === 'approval') return 'approval';
  if (group.requestCount === 0) return null;
  return group.draw ? 'drawing' : 'placing';
}

export type Availability = 'closed' | 'opens-soon' | 'opens-later' | RequestStage | 'first-come';

/** Within this, a weekday can mean only one date. */
const SOON = 6 * DAY;

/** How a group's free places are on offer. */
export function availabilityOf(group: Group, now: Date): Availability {
  if (!isUpcoming(group, now)) return 'closed';
  const opens = opensAt(group);
  if (opens && opens > now) return opens < addTime(now, SOON) ? 'opens-soon' : 'opens-later';
  return requestStage(group, now) ?? 'first-come';
}

/** How many have asked, and for how many places. */
export function describeAsking(group: Group, t: Translate): string {
  const { requestCount: count, requestedPlaces } = group;
  return t('conditions.draw.asked', {
    count,
    guests: requestedPlaces - count,
    places: placesLeft(group),
  });
}
