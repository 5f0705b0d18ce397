import { missedOutCount } from '@domain/groups/admission';
import type { Group } from '@domain/groups/group';
import { addTime, DAY } from '@domain/time/instant';
import { dateIn, timePastGap } from '@domain/time/wall-clock';
import type { GroupDraft } from './group-draft';

/** Those invited then have about three days to book before the minimum is decided. */
const DAYS_AHEAD = 5;
const DECIDE_HOURS_BEFORE = 48;

/** A week later, or in a series or a club a day later, as their own dates take the weekday. */
function suggestedDate({ startDate, timeZone, seriesId, clubId }: Group, now: Date): string {
  const soonest = Date.parse(dateIn(addTime(now, DAYS_AHEAD * DAY), timeZone));
  const first = Date.parse(startDate) + ((seriesId ?? clubId) ? 1 : 7) * DAY;
  const weeks = Math.max(0, Math.ceil((soonest - first) / (7 * DAY)));
  return dateIn(new Date(first + weeks * 7 * DAY), 'UTC');
}

/** From the draft of a group, that of another date for those who missed out on it. */
export function overflowDraft(draft: GroupDraft, group: Group, now: Date): GroupDraft {
  const startDate = suggestedDate(group, now);
  const half = Math.ceil(missedOutCount(group) / 2);
  return {
    ...draft,
    startDate,
    time: timePastGap({ ...group, startDate }),
    admission: 'first-come',
    opensLater: false,
    // Unlisted, so that those invited are the first to know of it.
    visibility: group.visibility === 'members' ? 'members' : 'link',
    hasMinimum: true,
    minMembers: String(Math.min(group.maxMembers, Math.max(1, half))),
    decideHoursBefore: String(DECIDE_HOURS_BEFORE),
  };
}
