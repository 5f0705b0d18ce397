import { hasEnded } from '@domain/groups/group';

/** From meetings that are soonest first: those not yet over, and then the past ones, latest first. */
export function byNearness<Meeting extends { startsAt: Date }>(
  meetings: Meeting[],
  durationMinutes: number,
  now: Date,
): Meeting[] {
  const isOver = ({ startsAt }: Meeting): boolean => hasEnded({ startsAt, durationMinutes }, now);
  return [...meetings.filter((meeting) => !isOver(meeting)), ...meetings.filter(isOver).reverse()];
}
