import type { DocumentSnapshot, Firestore, Transaction } from 'firebase-admin/firestore';
import { isUserId } from '../../domain/bookings/booking';
import { clubSchema, isClubId, type Club } from '../../domain/clubs/club';
import { membershipSchema, ORGANISER_ROLES, type Membership } from '../../domain/clubs/membership';
import { isHidden } from '../../domain/moderation/hiding';
import { clubNotFound } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from './build-query';

type Reader = Firestore | Transaction;

export function toClub(snapshot: DocumentSnapshot): Club {
  return clubSchema.parse({ ...snapshot.data(), id: snapshot.id });
}

export function toMembership(snapshot: DocumentSnapshot): Membership {
  return membershipSchema.parse(snapshot.data());
}

export async function findClubEvenHidden(
  db: Firestore,
  reader: Reader,
  id: string,
): Promise<Club | null> {
  const [stored] = isClubId(id) ? await reader.getAll(db.doc(DOCUMENTS.club(id))) : [];
  return stored?.exists ? toClub(stored) : null;
}

export async function findClub(db: Firestore, reader: Reader, id: string): Promise<Club | null> {
  const club = await findClubEvenHidden(db, reader, id);
  return club && !isHidden(club) ? club : null;
}

/** Throws a Refusal if there is no such club, or it is hidden. */
export async function readClub(db: Firestore, reader: Reader, id: string): Promise<Club> {
  const club = await findClub(db, reader, id);
  if (!club) throw clubNotFound();
  return club;
}

export async function findMembership(
  db: Firestore,
  reader: Reader,
  clubId: string | null,
  uid: string,
): Promise<Membership | null> {
  if (clubId === null || !isClubId(clubId) || !isUserId(uid)) return null;
  const [stored] = await reader.getAll(db.doc(DOCUMENTS.membership(clubId, uid)));
  return stored?.exists ? toMembership(stored) : null;
}

/** Its organisers, with the owner. */
export async function readOrganisers(
  db: Firestore,
  clubId: string,
  transaction?: Transaction,
): Promise<Membership[]> {
  const query = buildQuery(
    db,
    QUERIES.membersInRole,
    { role: ORGANISER_ROLES },
    DOCUMENTS.club(clubId),
  );
  return (await (transaction ? transaction.get(query) : query.get())).docs.map(toMembership);
}
