import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { CLUB_ROLES, membershipSchema, type Membership } from '../../domain/clubs/membership';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import {
  findClubEvenHidden,
  findMembership,
  readOrganisers,
  toMembership,
} from '../../platform/firestore/read-clubs';
import { asRecords, type Eraser, type Exporters } from '../../platform/personal-data';
import type { Services } from '../../platform/services';
import { handOver } from '../members/change-role';
import { saveMemberships, writeMembership } from '../members/save-memberships';
import { deleteClub } from './delete-club';

const membershipsOf = (db: Firestore, userId: string) =>
  buildQuery(db, QUERIES.myMemberships, { userId, role: CLUB_ROLES }).select(
    ...Object.keys(membershipSchema.shape),
  );

export const clubExporters: Exporters<'memberships'> = {
  memberships: async ({ db, uid, read }) => asRecords(await read(membershipsOf(db, uid))),
};

async function leaveForGood(
  services: Services,
  transaction: Transaction,
  { clubId, userId }: Membership,
) {
  const { db } = services;
  const before = await findMembership(db, transaction, clubId, userId);
  const club = await findClubEvenHidden(db, transaction, clubId);
  if (!before || !club) {
    writeMembership(db, transaction, { before, after: null });
    return;
  }
  if (before.role !== 'owner')
    return saveMemberships(db, transaction, clubId, [{ before, after: null }]);

  const [heir] = (await readOrganisers(db, clubId, transaction))
    .filter(({ role }) => role === 'organiser')
    .sort((one, other) => +one.roleSince - +other.roleSince);
  return heir
    ? handOver(services, transaction, club, before, heir, null)
    : deleteClub(services, transaction, club);
}

/** As if they had left each. An owner's club goes to its longest-serving organiser, or else is deleted. */
export const eraseMemberships: Eraser = async (uid, _, services) => {
  const [stored] = (await membershipsOf(services.db, uid).limit(1).get()).docs;
  if (stored)
    await inTransaction(services.db, (transaction) =>
      leaveForGood(services, transaction, toMembership(stored)),
    );
  return stored !== undefined;
};
