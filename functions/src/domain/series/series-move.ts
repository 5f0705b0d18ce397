import * as z from 'zod/mini';
import { groupSchema, hasEnded, hasStarted } from '../groups/group';
import type { GroupDetails, GroupPatch } from '../groups/group-input';
import { dayOf, phrase } from '../language/phrase';
import { invalidField } from '../refusal';
import { momentOf, timePastGap, type WallClock } from '../time/wall-clock';
import type { Series } from './series';
import { beatsBetween, dateAfter, rhythmDateOf, withAnchor } from './series-dates';

/** What becomes of each meeting when "this and all later ones" are edited. */

export const scheduledSchema = z.pick(groupSchema, {
  id: true,
  startDate: true,
  time: true,
  timeZone: true,
  startsAt: true,
  durationMinutes: true,
  calledOff: true,
  maxMembers: true,
  minMembers: true,
  bookedCount: true,
});

type Scheduled = z.infer<typeof scheduledSchema>;

function rhythmDate(series: Series, { id, startDate }: Scheduled): string {
  const meeting = series.meetings.find((one) => one.id === id);
  return meeting ? rhythmDateOf(series, meeting, startDate) : startDate;
}

/** Whether a meeting was moved by itself, off the date that the rhythm gave it. */
export function isMovedByHand(series: Series, meeting: Scheduled): boolean {
  return rhythmDate(series, meeting) !== meeting.startDate;
}

/** The time that a meeting keeps to: the series' own, if only a clock change has pushed it later. */
export function usualTime(meeting: WallClock, seriesTime: string): string {
  return timePastGap({ ...meeting, time: seriesTime }) === meeting.time ? seriesTime : meeting.time;
}

/** The rhythm's dates, by id, once the first meeting is on `startDate`. Gaps between them stay. */
function movedRhythm(moved: Series, named: Scheduled, later: Scheduled[], reset: boolean) {
  const followers = later
    .flatMap((meeting) => {
      const date = rhythmDate(moved, meeting);
      if (date > named.startDate) return { id: meeting.id, date };
      // It came here from an earlier week, so it has no beat of its own among these.
      return reset || date === meeting.startDate ? { id: meeting.id, date: meeting.startDate } : [];
    })
    .sort((one, other) => one.date.localeCompare(other.date));

  const { anchor, every, last } = moved;
  const dates = new Map([[named.id, anchor.startDate]]);
  let [previous, beats] = [named.startDate, 0];
  for (const { id, date } of followers) {
    beats += beatsBetween(previous, date, every);
    dates.set(id, dateAfter(anchor.startDate, every, beats, last));
    previous = date;
  }
  return dates;
}

/** A finished meeting's numbers are fixed, and one under way keeps room for those who are in. */
function keptNumbers(meeting: Scheduled, patch: GroupPatch, now: Date): GroupPatch {
  const { maxMembers, minMembers, bookedCount } = meeting;
  if (hasEnded(meeting, now)) return { maxMembers, minMembers };
  if (!hasStarted(meeting, now)) return {};
  return { maxMembers: Math.max(patch.maxMembers ?? maxMembers, bookedCount) };
}

/** Throws a Refusal if a move would put one meeting at the very start of another. */
function mustNotClash({ meetings }: Series, clocks: Map<string, WallClock>): void {
  const startsBefore = new Map<number, number>();
  for (const { id, startsAt } of meetings.filter(({ calledOff }) => !calledOff)) {
    const clock = clocks.get(id);
    const start = (clock ? momentOf(clock) : startsAt).getTime();
    // Two that were together already may stay so.
    if ((startsBefore.get(start) ?? +startsAt) !== +startsAt) {
      const date = dayOf(new Date(start), [...clocks.values()][0]?.timeZone ?? 'UTC');
      throw invalidField('startDate', phrase('input.meetingsClash', { date }));
    }
    startsBefore.set(start, +startsAt);
  }
}

export interface SeriesEdit {
  /** With the new rhythm, if the dates move. */
  series: Series;
  /** What each meeting gets in place of the patch's own values, in the order given. */
  meetings: { id: string; patch: GroupPatch }[];
}

/**
 * Plans an edit of `meetings`, the named one first. Those moved by hand keep their date, and a time
 * of their own, unless `reset`. One that has started keeps its start, unless it gets a future one.
 */
export function planSeriesEdit(
  start: Series,
  template: Pick<GroupDetails, 'time' | 'timeZone'>,
  [named, ...later]: readonly [Scheduled, ...Scheduled[]],
  patch: GroupPatch,
  reset: boolean,
  now: Date,
): SeriesEdit {
  const { startDate = named.startDate } = patch;
  const moves = startDate !== named.startDate;
  const index = start.meetings.find(({ id }) => id === named.id)?.index ?? 0;
  const anchored = moves ? withAnchor(start, { startDate, index }, template.timeZone) : start;
  const dates = moves ? movedRhythm(anchored, named, later, reset) : new Map<string, string>();

  const patches = [named, ...later].map((meeting) => {
    const { id } = meeting;
    const inRhythm = dates.get(id) ?? (meeting === named ? startDate : rhythmDate(start, meeting));
    const exception = meeting !== named && isMovedByHand(start, meeting);
    // One that came from an earlier week has no later date to be put back on.
    const kept = exception && (!reset || inRhythm <= startDate);
    const usual = exception && !kept ? template.time : usualTime(meeting, template.time);
    const wanted = {
      startDate: kept ? meeting.startDate : inRhythm,
      time: kept && usual !== template.time ? usual : (patch.time ?? usual),
      timeZone: patch.timeZone ?? meeting.timeZone,
    };
    // The organiser typed the named meeting's time, and is told if the clocks skip it.
    const typed = meeting === named && patch.time !== undefined;
    const clock = typed ? wanted : { ...wanted, time: timePastGap(wanted) };
    const stays = hasStarted(meeting, now) && momentOf(clock) <= now;
    const { startDate: date, time, timeZone } = stays ? meeting : clock;
    return { id, patch: { startDate: date, time, timeZone, ...keptNumbers(meeting, patch, now) } };
  });

  mustNotClash(start, new Map(patches.map(({ id, patch: clock }) => [id, clock])));

  const meetings = anchored.meetings.map((meeting) => {
    const date = dates.get(meeting.id);
    return date ? { ...meeting, rhythmDate: date } : meeting;
  });
  return { series: { ...anchored, meetings }, meetings: patches };
}
