import type { Series } from '@domain/series/series';
import { rhythmDateOf } from '@domain/series/series-dates';
import { usualTime } from '@domain/series/series-move';
import { dateIn } from '@domain/time/wall-clock';

/**
 * The time that further meetings get, as far as a browser can tell: that of the last meeting which
 * kept to the rhythm, since every edit of "all later ones" has reached that one too.
 */
export function seriesTime(series: Series, timeZone: string): string | null {
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' });
  const inRhythm = series.meetings.flatMap((meeting) => {
    const startDate = dateIn(meeting.startsAt, timeZone);
    if (meeting.calledOff || rhythmDateOf(series, meeting, startDate) !== startDate) return [];
    return { startDate, time: clock.format(meeting.startsAt), timeZone };
  });
  const [last, previous] = inRhythm.toReversed();
  return last ? usualTime(last, (previous ?? last).time) : null;
}
