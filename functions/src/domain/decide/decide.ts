import { isActive } from '../bookings/booking';
import { heldUntil } from '../bookings/mail-hold';
import type { Group } from '../groups/group';
import { isHidden } from '../moderation/hiding';
import { can, mustBeAllowed, type Action, type Actor } from '../permissions';
import { groupNotFound, Refusal } from '../refusal';
import { announce, hold, letBack, offerDate, remove } from './attendee-commands';
import { book, cancel, changeBooking, confirm, erase } from './booking-commands';
import { applyBan, setHome } from './club-commands';
import {
  actorIn,
  bookerOf,
  THE_SITE,
  type Command,
  type CommandResult,
  type GroupState,
  type Outcome,
} from './commands';
import { followMove } from './follow-move';
import { callOff, deleteGroup, edit } from './group-commands';
import { dropMailHold, holdByMail } from './mail-hold-commands';
import { meetDeadlines } from './meet-deadlines';
import { publish, setHiding } from './operator-commands';
import { promoteWaiting } from './places';
import { admit, decline, drawEarly } from './request-commands';

/** In its state, what did not change is the same object as before, and null is no group. */
export interface Decision extends CommandResult<GroupState | null> {
  /** One for each command, in order. */
  outcomes: (Outcome | Refusal)[];
  /** If there are any, this decision is void: add these tickets' bookings and decide again. */
  unreadTickets: number[];
}

/** With the group gone, nothing is left for these to do. */
const MET_BY_NO_GROUP: Command['type'][] = [
  'cancel',
  'erase',
  'drop-mail-hold',
  'apply-ban',
  'follow-move',
  'meet-deadlines',
];

/** What a command's sender must be allowed. Null for one's own booking. */
const ACTION_OF: Record<Extract<Command, { by: unknown }>['type'], Action | null> = {
  // It has a refusal of its own for an organiser.
  book: null,
  cancel: null,
  erase: null,
  'change-booking': null,
  confirm: null,
  edit: 'edit',
  'call-off': 'call-off',
  delete: 'delete',
  hold: 'change-attendees',
  admit: 'change-attendees',
  decline: 'change-attendees',
  draw: 'change-attendees',
  'offer-date': 'announce',
  remove: 'change-attendees',
  'let-back': 'change-attendees',
  announce: 'announce',
  'set-home': 'edit',
  // Only the site sends these two.
  'set-hiding': null,
  publish: null,
};

/** A booking can be given up even in a group that is hidden. */
const ENDS_OWN_BOOKING: Command['type'][] = ['cancel', 'erase'];

function canReach(actor: Actor, { type }: Command, group: Group): boolean {
  return can(actor, 'see', ENDS_OWN_BOOKING.includes(type) ? { ...group, hiddenWith: [] } : group);
}

function apply(
  state: GroupState | null,
  command: Command,
  now: Date,
): CommandResult<GroupState | null> {
  const sent = 'by' in command && command.by.uid !== THE_SITE.uid ? command : null;
  const actor = state && sent && actorIn(state, sent.by.uid);
  // To one who cannot see a group, all is as if there were none.
  if (state === null || (actor && !canReach(actor, command, state.group))) {
    if (MET_BY_NO_GROUP.includes(command.type)) return { state, events: [] };
    throw groupNotFound();
  }
  const action = sent && ACTION_OF[sent.type];
  if (action) mustBeAllowed(actor, action, state.group);

  switch (command.type) {
    case 'book':
      return book(state, command, now);
    case 'hold-by-mail':
      return holdByMail(state, command, now);
    case 'drop-mail-hold':
      return dropMailHold(state, command);
    case 'cancel':
      return cancel(state, command, now);
    case 'erase':
      return erase(state, command, now);
    case 'change-booking':
      return changeBooking(state, command, now);
    case 'confirm':
      return confirm(state, command, now);
    case 'edit':
      return edit(state, command, now);
    case 'call-off':
      return callOff(state, command, now);
    case 'delete':
      return deleteGroup(state);
    case 'hold':
      return hold(state, command, now);
    case 'admit':
      return admit(state, command, now);
    case 'decline':
      return decline(state, command);
    case 'draw':
      return drawEarly(state, now);
    case 'offer-date':
      return offerDate(state, now);
    case 'remove':
      return remove(state, command, now);
    case 'let-back':
      return letBack(state, command);
    case 'announce':
      return announce(state, command);
    case 'set-home':
      return setHome(state, command);
    case 'set-hiding':
      return setHiding(state, command, now);
    case 'publish':
      return publish(state);
    case 'apply-ban':
      return applyBan(state, command, now);
    case 'follow-move':
      return followMove(state, command, now);
    case 'meet-deadlines':
      return meetDeadlines(state, now);
  }
}

function standingAfter(
  state: GroupState | null,
  command: Command,
  now: Date,
): Omit<Outcome, 'changed'> {
  if (state && command.type === 'hold-by-mail') {
    const party = { addressHash: command.addressHash, places: 1 + command.guests };
    return { status: null, heldUntil: heldUntil(state.mailHolds, state.group, party, now) };
  }
  const booking = state?.bookings.get(bookerOf(command) ?? '');
  return { status: isActive(booking) ? booking.status : null };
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
      // Its members hear where they stand if it is restored, and nothing before.
      const happened = [...events, ...(promotions?.events ?? [])];
      decision.events.push(...happened.filter(({ group, to }) => !to || !isHidden(group)));
      decision.unreadTickets.push(...(promotions?.unread ?? []));
      decision.outcomes.push({ changed, ...standingAfter(decision.state, command, now) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      decision.outcomes.push(error);
    }
  }
  return decision;
}
