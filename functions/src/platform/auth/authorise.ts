import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type { Booking } from '../../domain/bookings/booking';
import type { Club } from '../../domain/clubs/club';
import type { Group } from '../../domain/groups/group';
import type { Member } from '../../domain/people/member';
import { can, mustBeAllowed, ofClub, type Action, type Actor } from '../../domain/permissions';
import { findMembership, readClub } from '../firestore/read-clubs';
import { findBooking, readGroup } from '../firestore/read-documents';

type Person = Pick<Member, 'uid'>;

/** Someone with their role in a club, which costs no read if there is no club. */
export async function readActor(
  db: Firestore,
  reader: Firestore | Transaction,
  { uid }: Person,
  clubId: string | null,
): Promise<Actor> {
  return { uid, role: (await findMembership(db, reader, clubId, uid))?.role ?? null };
}

/** Someone with their role in a group's club, and their booking if that could allow them this. */
export async function readGroupActor(
  db: Firestore,
  person: Person,
  group: Group,
  action: Action,
): Promise<Actor> {
  const actor = await readActor(db, db, person, group.clubId);
  if (can(actor, 'see', group) && can(actor, action, group)) return actor;
  return { ...actor, booking: await findBooking(db, group.id, person.uid) };
}

/** Throws a Refusal unless there is such a group, and they may do this with it. */
export async function allowedGroup(
  db: Firestore,
  id: string,
  person: Person | null,
  action: Action,
): Promise<Group> {
  const group = await readGroup(db, id);
  mustBeAllowed(person && (await readGroupActor(db, person, group, action)), action, group);
  return group;
}

/** Throws a Refusal unless there is such a club, and they may do this in it. */
export async function allowedClub(
  db: Firestore,
  reader: Firestore | Transaction,
  id: string,
  person: Person,
  action: Action,
): Promise<Club> {
  const club = await readClub(db, reader, id);
  mustBeAllowed(await readActor(db, reader, person, id), action, ofClub(id));
  return club;
}

/** Whether a booking's member can see its group, which they may not once it has ended. */
export async function stillSees(db: Firestore, booking: Booking, group: Group): Promise<boolean> {
  const uid = booking.userId;
  if (can({ uid, role: null, booking }, 'see', group)) return true;
  return can(await readActor(db, db, { uid }, group.clubId), 'see', group);
}
