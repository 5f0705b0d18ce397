import type { ActiveStatus, Booking } from './booking';
import type { Access, Group } from './group';
import type { GroupPatch } from './group-input';
import type { Member } from './member';
import type { WaitingLine } from './waiting-line';

/** All that can be asked of a group once it exists. */
export type Command =
  | { type: 'book'; by: Member; guests: number; waitlist: boolean }
  | { type: 'cancel'; by: Member }
  | { type: 'set-guests'; by: Member; guests: number }
  | { type: 'edit'; by: Member; patch: GroupPatch }
  | { type: 'delete'; by: Member }
  | { type: 'meet-deadlines' };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** A group as its commands see it. */
export interface GroupState {
  group: Group;
  access: Access;
  line: WaitingLine;
  /** By uid, and not all of them: only those that the commands touch. */
  bookings: ReadonlyMap<string, Booking>;
}

/** What happened that someone must hear of. `group` is the group just afterwards. */
export type GroupEvent =
  | { type: 'booked' | 'promoted'; group: Group; booking: Booking }
  | { type: 'changed'; group: Group; before: Group; newLink: boolean }
  | { type: 'deleted'; group: Group }
  | { type: 'reminder-due'; group: Group; dueAt: Date };

/** What one command did. A command that changes nothing hands back the very state it got. */
export interface Step {
  /** Null once the group is deleted. */
  state: GroupState | null;
  events: GroupEvent[];
}

export interface Outcome {
  changed: boolean;
  /** Of the sender's booking afterwards, if it holds or awaits a place. */
  status: ActiveStatus | null;
}
