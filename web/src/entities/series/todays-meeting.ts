import { groupStatus, hasEnded, isSameOccasion, type Group } from '@domain/groups/group';
import type { Series, SeriesMeeting } from '@domain/series/series';
import { dateIn } from '@domain/time/wall-clock';

type Timed = Pick<Group, 'startsAt' | 'durationMinutes' | 'timeZone'>;

/** Whether a door could be open for it: on its date, and across midnight while it is on or near. */
export function isToday(meeting: Timed, now: Date): boolean {
  const { startsAt, timeZone } = meeting;
  return (
    dateIn(startsAt, timeZone) === dateIn(now, timeZone) ||
    groupStatus({ ...meeting, calledOff: false }, now) === 'happening' ||
    isSameOccasion(startsAt, now)
  );
}

/** The meeting that takes place today, taking its length and zone from another of the series. */
export function todaysMeeting(series: Series, like: Timed, now: Date): SeriesMeeting | undefined {
  const today = series.meetings.filter(
    ({ startsAt, calledOff }) => !calledOff && isToday({ ...like, startsAt }, now),
  );
  return today.find(({ startsAt }) => !hasEnded({ ...like, startsAt }, now)) ?? today.at(-1);
}
