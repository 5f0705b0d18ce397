import type { ActiveStatus, Booking, Removal } from '../bookings/booking';
import type { MailHolds } from '../bookings/mail-hold';
import type { WaitingLine } from '../bookings/waiting-line';
import type { Home } from '../clubs/home';
import type { ClubRole } from '../clubs/membership';
import type { Access, Group } from '../groups/group';
import type { GroupPatch } from '../groups/group-input';
import type { News } from '../notices/group-notice';
import type { Member } from '../people/member';
import type { Actor } from '../permissions';
import type { Answer, GivenAnswers } from '../bookings/answers';
import type { Draws } from '../bookings/turns';
import type { Hiding } from '../moderation/hiding';

/** All that can be asked of a group once it exists. */
export type Command =
  | ({ type: 'book'; by: Booker; guests: number; waitlist: boolean } & Choices)
  | { type: 'hold-by-mail'; linkId: string; addressHash: string; guests: number }
  | { type: 'drop-mail-hold'; addressHash: string }
  | { type: 'cancel'; by: Sender; revision?: number }
  | { type: 'erase'; by: Sender; formerId: string }
  | ({ type: 'change-booking'; by: Sender; guests?: number } & Choices)
  | { type: 'confirm'; by: Sender }
  | { type: 'edit'; by: Sender; patch: GroupPatch }
  | { type: 'call-off'; by: Sender; reason: string }
  | { type: 'delete'; by: Sender }
  | { type: 'hold'; by: Sender; userId: string; name: string; guests: number }
  | { type: 'admit'; by: Sender; userId: string; message?: string; onlyRequest?: boolean }
  | { type: 'decline'; by: Sender; userId: string; message: string; onlyRequest?: boolean }
  | { type: 'draw'; by: Sender }
  | { type: 'offer-date'; by: Sender }
  | { type: 'remove'; by: Sender; userId: string }
  | { type: 'let-back'; by: Sender; userId: string }
  | { type: 'announce'; by: Sender; id: string; text: string; includeWaiting: boolean }
  | { type: 'set-home'; by: Sender; home: Home }
  | ({ type: 'set-hiding'; by: Sender } & Hiding)
  | { type: 'publish'; by: Sender }
  | { type: 'apply-ban'; userId: string }
  | { type: 'follow-move'; userId: string; ticksBefore: Date | null }
  | { type: 'meet-deadlines' };

interface Choices {
  answers?: GivenAnswers;
  shown?: boolean;
}

interface Booker extends Member {
  verified: boolean;
  /** Of their address, if it is verified. Places that are held for it are theirs to take. */
  addressHash?: string | undefined;
}

type Sender = Pick<Member, 'uid'>;

/** The sender of what the site does by itself, or has found to be allowed already. */
export const THE_SITE: Sender = { uid: '(site)' };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Whose booking a command is about. */
export function bookerOf(command: Command): string | undefined {
  if ('userId' in command) return command.userId;
  return 'by' in command ? command.by.uid : undefined;
}

/** Whose booking and role a command may depend on. */
export function peopleOf(command: Command): string[] {
  const sender = 'by' in command && command.by.uid !== THE_SITE.uid ? [command.by.uid] : [];
  return 'userId' in command ? [...sender, command.userId] : sender;
}

/** A group as its commands see it. Its maps are by uid, and hold only whom the commands touch. */
export interface GroupState {
  group: Group;
  access: Access;
  line: WaitingLine;
  mailHolds: MailHolds;
  bookings: ReadonlyMap<string, Booking>;
  /** Those removed from its series, if it is in one. */
  removed: ReadonlyMap<string, Removal>;
  /** In its club, if it has one. No command changes them. */
  roles: ReadonlyMap<string, ClubRole>;
  /** Those who are booking, and whose new bookings start hidden. */
  hiding: ReadonlySet<string>;
  answers: ReadonlyMap<string, Answer[]>;
  /** Read only for a draw. Otherwise it holds just what is to be added to each record. */
  turns: ReadonlyMap<string, Draws>;
  /** Random, and set only when every request has been read: until then none can be settled. */
  seed: string | null;
}

export function actorIn({ roles, bookings }: GroupState, uid: string): Actor {
  return { uid, role: roles.get(uid) ?? null, booking: bookings.get(uid) };
}

/** Something that happened, for one person or else for the whole group. */
export interface GroupEvent {
  group: Group;
  news: News;
  to?: Booking | 'organisers';
}

/** What one command did. A command that changes nothing hands back the very state it got. */
export interface CommandResult<State = GroupState> {
  state: State;
  events: GroupEvent[];
}

export interface Outcome {
  changed: boolean;
  /** Of the booking that the command was about, if it now holds or awaits a place. */
  status: ActiveStatus | null;
  /** For places that were asked for by mail, if they are held. */
  heldUntil?: Date | null;
}

/** Acts on each item after `first`, and gathers what happens. */
export function inTurn<Item>(
  first: CommandResult,
  items: readonly Item[],
  act: (state: GroupState, item: Item) => CommandResult | null,
): CommandResult {
  let { state } = first;
  const events: GroupEvent[] = [...first.events];
  for (const item of items) {
    const step = act(state, item);
    state = step?.state ?? state;
    events.push(...(step?.events ?? []));
  }
  return { state, events };
}
