import { ended, isActive } from '../bookings/booking';
import { endOf, groupStatus } from '../groups/group';
import { sameMoment } from '../time/instant';
import { applyBan } from './club-commands';
import type { CommandOf, CommandResult, GroupState } from './commands';
import { saveBooking } from './places';

/** Brings one booking in line with its group's time and club. Late or twice, it does no harm. */
export function followMove(
  state: GroupState,
  command: CommandOf<'follow-move'>,
  now: Date,
): CommandResult {
  const { userId, ticksBefore } = command;
  const booking = state.bookings.get(userId);
  if (!booking) return { state, events: [] };

  const ban = applyBan(state, command, now);
  if (ban.state !== state) return ban;

  const tick = booking.checkedInAt;
  const checkedInAt = tick && ticksBefore && tick <= ticksBefore ? null : tick;
  // It was kept for the record of a finished meeting, and must not take a place in a coming one.
  if (booking.dismissed && isActive(booking) && groupStatus(state.group, now) === 'upcoming') {
    return saveBooking(state, ended({ ...booking, checkedInAt }, 'cancelled'));
  }

  const endsAt = endOf(state.group);
  if (checkedInAt === tick && sameMoment(endsAt, booking.endsAt)) return { state, events: [] };
  // Where its member stands is unchanged, and so is its revision.
  const bookings = new Map(state.bookings).set(userId, { ...booking, checkedInAt, endsAt });
  return { state: { ...state, bookings }, events: [] };
}
