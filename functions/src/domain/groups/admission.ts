import { addTime, HOUR } from '../time/instant';
import { placesBooked, type Group } from './group';

type Opening = Pick<Group, 'startsAt' | 'opensHoursBefore'>;

/** Null if booking is open from the first. */
export function opensAt({ startsAt, opensHoursBefore }: Opening): Date | null {
  return opensHoursBefore > 0 ? addTime(startsAt, -opensHoursBefore * HOUR) : null;
}

export function hasOpened(group: Opening, now: Date): boolean {
  return (opensAt(group) ?? now) <= now;
}

/** Whether a new booking starts as a request. It also does behind requests that are being settled. */
export function takesRequests(
  group: Pick<Group, 'admission' | 'drawAt' | 'requestCount'>,
): boolean {
  return group.admission === 'approval' || group.drawAt !== null || group.requestCount > 0;
}

/** Whether the organiser has agreed to this party as it is, so that it may not grow by itself. */
export function isPartyFixed(
  group: Pick<Group, 'admission'>,
  booking: { status: string },
): boolean {
  return group.admission === 'approval' && booking.status !== 'requested';
}

/** From when its requests are to be drawn, placed in the order of asking, or let lapse. */
export function settleAt(group: Group): Date | null {
  if (group.drawAt) return group.drawAt;
  if (group.calledOff || group.requestCount === 0) return null;
  // Without a draw or an organiser to wait for, they are overdue.
  return group.admission === 'approval' ? group.startsAt : group.createdAt;
}

export function isSettlingDue(group: Group, now: Date): boolean {
  const at = settleAt(group);
  return at !== null && at <= now;
}

/** Requests for a draw count, as they will fill the places. Those that await approval do not. */
export function placesTowardMinimum(group: Group): number {
  const asked = group.admission === 'approval' ? 0 : group.requestedPlaces;
  return Math.min(group.maxMembers, placesBooked(group) + asked);
}

/** The parties that could be offered another date. */
export function missedOutCount(group: Pick<Group, 'waitlistCount' | 'turnedAwayCount'>): number {
  return group.waitlistCount + group.turnedAwayCount;
}
