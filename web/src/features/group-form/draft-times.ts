import { groupPatch } from '@domain/groups/group-input';
import { LIMITS } from '@domain/limits';
import { Refusal } from '@domain/refusal';
import { addTime, DAY, MINUTE } from '@domain/time/instant';
import {
  dateIn,
  LAST_MOMENT,
  momentOf,
  readDate,
  readTime,
  timePastGap,
} from '@domain/time/wall-clock';
import type { GroupDraft } from './group-draft';

type Timing = Pick<GroupDraft, 'startDate' | 'time' | 'timeZone' | 'durationMinutes'>;

const daysAfter = (date: string, days: number) =>
  dateIn(addTime(new Date(date), days * DAY), 'UTC');

/** An evening a week from today, which leaves time to invite people and for the usual deadlines. */
export function suggestedStart(timeZone: string, now: Date): Pick<Timing, 'startDate' | 'time'> {
  return { startDate: daysAfter(dateIn(now, timeZone), 7), time: '19:00' };
}

function momentAt(startDate: string, time: string, timeZone: string): Date {
  return momentOf({ startDate, timeZone, time: timePastGap({ startDate, time, timeZone }) });
}

/** Null while the date or the time is incomplete. */
export function typedStart(typed: Timing): Date | null {
  const [date, time] = [readDate(typed.startDate), readTime(typed.time)];
  if (!date || !time) return null;
  const start = momentAt(date, time, typed.timeZone);
  return start < LAST_MOMENT ? start : null;
}

/** Like `typedStart`, but null too for a start that the server would refuse to read. */
export function acceptedStart(
  draft: Partial<Pick<GroupDraft, 'startDate' | 'time' | 'timeZone'>>,
): { startsAt: Date; timeZone: string } | null {
  const typed = { startDate: draft.startDate, time: draft.time, timeZone: draft.timeZone };
  const { startDate, time, timeZone } = groupPatch.safeParse(typed).data ?? {};
  if (!startDate || !time || !timeZone) return null;
  try {
    return { startsAt: momentOf({ startDate, time, timeZone }), timeZone };
  } catch (error) {
    // A time that the clocks skip, which its own field explains.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function typedMinutes({ durationMinutes }: Timing): number | null {
  const minutes = Number(durationMinutes);
  const valid = Number.isInteger(minutes) && minutes > 0 && minutes <= LIMITS.durationMinutes;
  return valid ? minutes : null;
}

/** A copy has no date yet, and its end can be worked out on any day without a clock change. */
function onSomeDay(typed: Timing): Timing {
  return typedStart(typed) ? typed : { ...typed, startDate: '2001-01-01', timeZone: 'UTC' };
}

/** What the clocks show at the end, as a time field holds it. */
export function endTimeOf(typed: Timing): string {
  const timing = onSomeDay(typed);
  const [start, minutes] = [typedStart(timing), typedMinutes(timing)];
  if (!start || !minutes) return '';
  const { timeZone } = timing;
  return addTime(start, minutes * MINUTE).toLocaleTimeString('en-GB', {
    timeZone,
    timeStyle: 'short',
  });
}

/** The duration that ends at this time, past midnight if need be. Whole days of it stay. */
export function minutesUntil(endTime: string, typed: Timing): number | null {
  const timing = onSomeDay(typed);
  const [start, end] = [typedStart(timing), readTime(endTime)];
  if (!start || !end) return null;
  const { timeZone, time } = timing;
  // By the calendar, since a day on which the clocks go back has 25 hours.
  const pastMidnight = (clock: string) => (clock !== '' && clock <= time ? 1 : 0);
  const lastDate = dateIn(addTime(start, (typedMinutes(timing) ?? 0) * MINUTE), timeZone);
  const endDate = daysAfter(lastDate, pastMidnight(end) - pastMidnight(endTimeOf(timing)));
  return (momentAt(endDate, end, timeZone).getTime() - start.getTime()) / MINUTE;
}
