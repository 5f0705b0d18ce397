import { ended, isCurrent, isOnRecord } from '../bookings/booking';
import { creatorOf, hostedBy } from '../clubs/home';
import { tallyTime } from '../groups/deadlines';
import { listing } from '../groups/group';
import type { CommandOf, CommandResult, GroupState } from './commands';
import { saveBooking } from './places';

/** What follows for a group from its club. */

/** Nobody is told, and every booking stays. */
export function setHome(state: GroupState, { home }: CommandOf<'set-home'>): CommandResult {
  const before = state.group;
  const hosted = { ...before, ...hostedBy(creatorOf(before), home) };
  const moved = hosted.clubId !== before.clubId;
  const sameAudience =
    hosted.visibility === before.visibility && hosted.awaitsApproval === before.awaitsApproval;
  if (!moved && sameAudience) return { state, events: [] };
  const group = {
    ...hosted,
    listed: listing(before.listed !== false, hosted),
    tallyAt: moved ? tallyTime(hosted) : before.tallyAt,
    revision: before.revision + 1,
  };
  return { state: { ...state, group }, events: [] };
}

/** Ends the booking of someone who is banned. It is not `removed`, which would outlast the ban. */
export function applyBan(
  state: GroupState,
  { userId }: { userId: string },
  now: Date,
): CommandResult {
  const { group, roles, bookings } = state;
  const booking = bookings.get(userId);
  const barred = roles.get(userId) === 'banned' && isCurrent(booking);
  if (!barred || group.calledOff || isOnRecord(booking, group, now)) return { state, events: [] };
  return saveBooking(state, ended(booking, 'cancelled'), { kind: 'removed' });
}
