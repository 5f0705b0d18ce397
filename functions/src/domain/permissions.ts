import { holdsPlace, type Booking } from './bookings/booking';
import { phrase } from './language/phrase';
import { Refusal } from './refusal';

/** Who is asking. Their booking need only be given where it could allow more. */
export interface Actor {
  uid: string;
  booking?: Booking | null | undefined;
}

/** A group or a series. firestore.rules reads the same field. */
export interface Subject {
  organiserIds: readonly string[];
  ownerId?: string;
}

type Role = 'non-organiser' | 'attendee' | 'organiser' | 'owner';

const WHO_MAY = {
  book: ['non-organiser'],
  /** The meeting link and the arrival note. */
  'see-access': ['attendee', 'organiser'],
  /** Open Manage, and see who is booked, waiting or removed. */
  manage: ['organiser'],
  'check-in': ['organiser'],
  'download-attendees': ['organiser'],
  /** Hold places, admit, remove and let back. */
  'change-attendees': ['organiser'],
  announce: ['organiser'],
  edit: ['organiser'],
  'add-dates': ['organiser'],
  'call-off': ['organiser'],
  delete: ['organiser'],
  'see-owner-email': ['owner'],
} as const satisfies Record<string, Role[]>;

export type Action = keyof typeof WHO_MAY;

function rolesOf(
  { uid, booking }: Actor,
  { organiserIds, ownerId }: Subject,
): Record<Role, boolean> {
  const organiser = organiserIds.includes(uid);
  return {
    'non-organiser': !organiser,
    attendee: holdsPlace(booking),
    organiser,
    owner: ownerId === uid,
  };
}

/** The one answer to who may do what, for the server and the pages. No actor is a visitor. */
export function can(actor: Actor | null | undefined, action: Action, subject: Subject): boolean {
  if (!actor) return false;
  const roles = rolesOf(actor, subject);
  return WHO_MAY[action].some((role) => roles[role]);
}

/** Throws a Refusal unless they can. */
export function mustBeAllowed(actor: Actor, action: Action, subject: Subject): void {
  if (can(actor, action, subject)) return;
  throw new Refusal('not-yours', phrase('refusals.notOrganiser'));
}

/** The values with which a query finds the groups that someone organises. */
export function organisedBy(uid: string): { organiserIds: string } {
  return { organiserIds: uid };
}
