import { NO_MAIL_HOLDS, placesHeld, type MailHold } from '../bookings/mail-hold';
import { placesBooked, type Group } from '../groups/group';
import { LIMITS } from '../limits';
import type { GroupState } from './commands';
import { takesRequests } from '../groups/admission';

/** Stores these holds, and keeps the group's counts and deadline in step with them. */
export function withMailHolds(state: GroupState, holds: MailHold[]): GroupState {
  const mailHeldCount = placesHeld(holds);
  const times = holds.map(({ until }) => until.getTime());
  const group = {
    ...state.group,
    bookedCount: placesBooked(state.group) + mailHeldCount,
    mailHeldCount,
    lapseAt: holds.length > 0 ? new Date(Math.min(...times)) : null,
  };
  return { ...state, group, mailHolds: holds.length > 0 ? { holds } : NO_MAIL_HOLDS };
}

/** The very same state if no hold goes. */
export function withoutMailHolds(state: GroupState, goes: (hold: MailHold) => boolean): GroupState {
  const kept = state.mailHolds.holds.filter((hold) => !goes(hold));
  return kept.length === state.mailHolds.holds.length ? state : withMailHolds(state, kept);
}

/** Whether the group is first come, has room for these holds, and they stay within their share of it. */
export function canHold(group: Group, holds: readonly MailHold[]): boolean {
  const places = placesHeld(holds);
  const inShare = holds.length <= 1 || places <= group.maxMembers * LIMITS.mailHoldShare;
  const room = group.maxMembers - placesBooked(group);
  return !takesRequests(group) && inShare && places <= room && holds.length <= LIMITS.mailHolds;
}

/** After an edit: a stranger's hold must not stop a lower maximum, nor get past approval or a draw. */
export function trimMailHolds(state: GroupState): GroupState {
  const kept: MailHold[] = [];
  for (const hold of state.mailHolds.holds) {
    if (canHold(state.group, [...kept, hold])) kept.push(hold);
  }
  return withoutMailHolds(state, (hold) => !kept.includes(hold));
}
