import { isActive } from './booking';
import { book, cancel, setGuests } from './booking-commands';
import type { Command, GroupEvent, GroupState, Outcome, Step } from './commands';
import { deleteGroup, edit, meetDeadlines } from './group-commands';
import { groupNotFound, Refusal } from './refusal';
import { promoteWaiting } from './seats';

export interface Decision {
  /** Parts that did not change are the same objects as before. Null when there is no group. */
  state: GroupState | null;
  events: GroupEvent[];
  /** One for each command, in order. */
  outcomes: (Outcome | Refusal)[];
  /** If there are any, this decision is void: add these tickets' bookings and decide again. */
  unreadTickets: number[];
}

function apply(state: GroupState | null, command: Command, now: Date): Step {
  if (state === null) {
    // Nothing is left to cancel and nothing is due, which is what these two were after.
    if (command.type === 'cancel' || command.type === 'meet-deadlines')
      return { state, events: [] };
    throw groupNotFound();
  }
  switch (command.type) {
    case 'book':
      return book(state, command, now);
    case 'cancel':
      return cancel(state, command);
    case 'set-guests':
      return setGuests(state, command, now);
    case 'edit':
      return edit(state, command, now);
    case 'delete':
      return deleteGroup(state, command);
    case 'meet-deadlines':
      return meetDeadlines(state, now);
  }
}

/**
 * The one home of places: runs commands in order against a group. A refused command leaves the
 * others alone, and places freed by one reach the waiting line before the next can take them.
 */
export function decide(
  start: GroupState | null,
  commands: readonly Command[],
  now: Date,
): Decision {
  const decision: Decision = { state: start, events: [], outcomes: [], unreadTickets: [] };

  for (const command of commands) {
    try {
      const { state, events } = apply(decision.state, command, now);
      const changed = state !== decision.state;
      const promotions = changed && state ? promoteWaiting(state, now) : undefined;
      decision.state = promotions?.state ?? state;
      decision.events.push(...events, ...(promotions?.events ?? []));
      decision.unreadTickets.push(...(promotions?.unread ?? []));

      const booking = 'by' in command ? decision.state?.bookings.get(command.by.uid) : undefined;
      decision.outcomes.push({ changed, status: isActive(booking) ? booking.status : null });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      decision.outcomes.push(error);
    }
  }
  return decision;
}
