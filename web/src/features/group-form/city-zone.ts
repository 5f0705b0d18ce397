import type { City } from '@domain/cities/city';
import { canonicalTimeZone, currentZoneName } from '@domain/time/time-zone';
import type { GroupDraft } from './group-draft';

type Zoned = Pick<GroupDraft, 'meetingType' | 'timeZone' | 'zoneFollowsCity'>;

/** Null if this browser is too old to know it. */
export function zoneOfCity({ timeZone }: City): string | null {
  return canonicalTimeZone(timeZone) && currentZoneName(timeZone);
}

/** The zone that a draft should have. `city` is undefined while it is being typed or loaded. */
export function zoneFor(draft: Zoned, city: City | null | undefined, ownZone: string): string {
  if (!draft.zoneFollowsCity) return draft.timeZone;
  if (draft.meetingType === 'online' || city === null) return currentZoneName(ownZone);
  return (city && zoneOfCity(city)) ?? draft.timeZone;
}
