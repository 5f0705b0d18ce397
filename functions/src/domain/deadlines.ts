import type { Group } from './group';
import { after, DAY } from './instant';

/** When to remind members of a start set now: a day before, unless that has passed. */
export function reminderTime(startsAt: Date, now: Date): Date | null {
  const remindAt = after(startsAt, -DAY);
  return remindAt > now ? remindAt : null;
}

/** When the sweep must next look at the group. */
export function nextDueAt(group: Pick<Group, 'remindAt' | 'calledOff'>): Date | null {
  return group.calledOff ? null : group.remindAt;
}
