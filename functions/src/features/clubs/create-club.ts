import type { Firestore, Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import type { Club } from '../../domain/clubs/club';
import { idFromName } from '../../domain/clubs/club-id';
import { clubInput } from '../../domain/clubs/club-input';
import { withRole } from '../../domain/clubs/role-changes';
import { formatDescription } from '../../domain/descriptions/format-description';
import { phrase } from '../../domain/language/phrase';
import type { Member } from '../../domain/people/member';
import { Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { mustAwaitApproval, type Publisher } from '../../platform/auth/site-standing';
import { knownCity } from '../../platform/cities/find-cities';
import { newId } from '../../platform/firestore/new-id';
import type { Services } from '../../platform/services';
import { writeMembership } from '../members/save-memberships';
import { askForApproval } from '../notices/ask-for-approval';
import { writeClub } from './write-club';

/** After these a second club of one name gets letters by chance. */
const NUMBERED = ['', '-2', '-3', '-4', '-5'];

/** A deleted club's id is never given again: its old links must not lead to strangers. */
async function freeId(
  db: Firestore,
  transaction: Transaction,
  ids: string[],
): Promise<string | undefined> {
  for (const id of ids) {
    const stored = await transaction.getAll(
      db.doc(DOCUMENTS.club(id)),
      db.doc(DOCUMENTS.usedClubId(id)),
    );
    if (!stored.some(({ exists }) => exists)) return id;
  }
  return undefined;
}

/** Writes a new club with its owner, and returns its id. */
export async function createClub(
  { db, now }: Services,
  transaction: Transaction,
  owner: Member & Publisher,
  { id: chosen, ...details }: z.output<typeof clubInput>,
): Promise<string> {
  const awaitsApproval = await mustAwaitApproval(db, transaction, owner, 'club');
  const suffixes = [...NUMBERED, `-${newId(db).slice(0, 8).toLowerCase()}`];
  const ids = chosen ? [chosen] : suffixes.map((suffix) => idFromName(details.name) + suffix);
  const id = await freeId(db, transaction, ids);
  if (id === undefined) {
    const reason = phrase('refusals.club.idTaken', { id: ids[0] ?? '' });
    throw new Refusal('id-taken', reason, { id: reason });
  }

  const person = { userId: owner.uid, userName: owner.name, userPhoto: owner.photo };
  const club: Club = {
    ...details,
    id,
    formatted: formatDescription(details.description),
    cityName: knownCity(details.cityId)?.name ?? '',
    memberCount: 1,
    awaitsApproval,
    hiddenWith: [],
    organisers: [{ ...person, role: 'owner' }],
    createdAt: now(),
  };
  writeClub({ db, now }, transaction, null, club);
  if (awaitsApproval) askForApproval(db, transaction, now());
  writeMembership(db, transaction, {
    before: null,
    after: withRole(null, { ...person, clubId: id }, 'owner', now()),
  });
  return id;
}
