import { isFindable } from '@domain/discover/found';
import { isUpcoming, type Group } from '@domain/groups/group';

/** Whether a city is all that keeps a group from those who look for something nearby. */
export function needsCity(group: Group, now: Date): boolean {
  const nowhere = group.meetingType === 'location' && group.cityId === null;
  return nowhere && isFindable(group) && isUpcoming(group, now);
}
