import { after, HOUR } from '@domain/instant';

/** A meeting that has begun is still the one that its organiser is looking for. */
const UNDER_WAY = 6 * HOUR;

/** From meetings that are soonest first: those to come, and then the past ones, latest first. */
export function byNearness<Meeting extends { startsAt: Date }>(
  meetings: Meeting[],
  now: Date,
): Meeting[] {
  const isOver = ({ startsAt }: Meeting): boolean => after(startsAt, UNDER_WAY) < now;
  return [...meetings.filter((meeting) => !isOver(meeting)), ...meetings.filter(isOver).reverse()];
}
