import { holdsPlace, isActive, isWaiting, type Booking } from './bookings/booking';
import { isAtLeast, isMember, type ClubRole } from './clubs/membership';
import type { Visibility } from './groups/group';
import { phrase } from './language/phrase';
import { isHidden, type Hideable } from './moderation/hiding';
import { groupNotFound, Refusal } from './refusal';

/** Who is asking. Their booking need only be given where it could allow more. */
export interface Actor {
  uid: string;
  /** In the subject's club. Null if they have none there, or it has no club. */
  role: ClubRole | null;
  booking?: Booking | null | undefined;
}

/** A group, a series or `ofClub(id)`. firestore.rules reads the same fields. */
export interface Subject extends Hideable {
  /** Empty in a club, where the roles say who organises. */
  organiserIds: readonly string[];
  ownerId?: string;
  clubId: string | null;
  visibility: Visibility;
}

type Standing =
  | 'guest'
  | 'booker'
  | 'waiter'
  | 'attendee'
  | 'member'
  | 'door'
  | 'organiser'
  | 'creator'
  | 'club-owner';

const WHO_MAY = {
  /** Of a members-only group. Any other is open to everyone. */
  see: ['member', 'booker'],
  book: ['guest'],
  /** The meeting link, the arrival note and the payment link. */
  'see-access': ['attendee', 'organiser'],
  /** The names and faces of those going. Anyone can make a request, so that is not enough. */
  'see-going': ['attendee', 'waiter', 'member', 'organiser'],
  /** Who is booked, waiting or asking. */
  'see-attendees': ['door'],
  'check-in': ['door'],
  /** Open Manage, and see who was removed and the order of the draw. */
  manage: ['organiser'],
  'download-attendees': ['organiser'],
  'see-answers': ['organiser'],
  /** Hold places, admit, decline, draw, remove and let back. */
  'change-attendees': ['organiser'],
  announce: ['organiser'],
  /** Read private questions, delete any message, and write in a closed conversation. */
  moderate: ['organiser'],
  edit: ['organiser'],
  'add-dates': ['organiser'],
  'call-off': ['organiser'],
  delete: ['organiser'],
  'see-owner-email': ['creator'],

  /** A club's announcements, and those of its dates that are not public. */
  'see-inside': ['member'],
  'create-group': ['organiser'],
  'edit-club': ['organiser'],
  /** See the roster, invite, admit, remove and ban. */
  'manage-members': ['organiser'],
  'write-to-club': ['organiser'],
  /** Give and take back, and hand the club over. */
  'give-roles': ['club-owner'],
  /** Download all its dates, members and attendance at once. */
  'export-club': ['club-owner'],
  'delete-club': ['club-owner'],
} as const satisfies Record<string, Standing[]>;

export type Action = keyof typeof WHO_MAY;

function standingsOf(
  actor: Actor,
  { organiserIds, ownerId, clubId }: Subject,
): Record<Standing, boolean> {
  const { uid, booking } = actor;
  const role = clubId === null ? null : actor.role;
  const organiser = clubId === null ? organiserIds.includes(uid) : isAtLeast(role, 'organiser');
  const creator = organiser && ownerId === uid;
  return {
    guest: clubId === null ? !organiser : !creator && role !== 'banned',
    booker: isActive(booking),
    waiter: isWaiting(booking),
    attendee: holdsPlace(booking),
    member: isMember(role),
    door: organiser || role === 'door',
    organiser,
    creator,
    'club-owner': role === 'owner',
  };
}

/** The one answer to who may do what, for the server and the pages. No actor is a visitor. */
export function can(actor: Actor | null | undefined, action: Action, subject: Subject): boolean {
  // Not even its organisers: only an operator's own routes show it.
  if (isHidden(subject)) return false;
  if (action === 'see' && subject.visibility !== 'members') return true;
  if (!actor) return false;
  const standings = standingsOf(actor, subject);
  return WHO_MAY[action].some((standing) => standings[standing]);
}

/** Throws a Refusal unless they can. To one who cannot see a group, there is no such group. */
export function mustBeAllowed(actor: Actor | null, action: Action, subject: Subject): void {
  if (!can(actor, 'see', subject)) throw groupNotFound();
  if (can(actor, action, subject)) return;
  const needed: readonly Standing[] = WHO_MAY[action];
  if (action === 'see-going') throw new Refusal('not-yours', phrase('refusals.notGoing'));
  if (subject.clubId === null) throw new Refusal('not-yours', phrase('refusals.notOrganiser'));
  const who = needed.includes('club-owner')
    ? 'owner'
    : needed.includes('member')
      ? 'member'
      : 'organiser';
  throw new Refusal('not-yours', phrase(`refusals.club.only.${who}`));
}

/** A club itself, as the subject of `can`. */
export function ofClub(clubId: string): Subject {
  return { organiserIds: [], clubId, visibility: 'public', hiddenWith: [] };
}

/** The values with which a query finds the groups that someone organises without a club. */
export function organisedBy(uid: string): { organiserIds: string } {
  return { organiserIds: uid };
}
