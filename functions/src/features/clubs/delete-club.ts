import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import type { Club } from '../../domain/clubs/club';
import { CLUB_ROLES } from '../../domain/clubs/membership';
import { CLOSED } from '../../domain/mail-links/mail-link';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { readOrganisers, toMembership } from '../../platform/firestore/read-clubs';
import { toGroup } from '../../platform/firestore/read-documents';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import type { CleanUpTask } from '../clean-up/clean-up';
import { openInvitationsOf } from '../members/open-invitations';
import { writeMembership } from '../members/save-memberships';
import { giveNotices } from '../notices/give-notices';
import { notifyJob } from '../notices/notify';
import { deleteWhole } from '../series/delete-whole';

export const deleteClubTask = z.object({
  kind: z.literal('delete-club'),
  club: z.object({ id: z.string(), name: z.string() }),
});

type DeleteClubTask = z.infer<typeof deleteClubTask>;

const PAGE = 100;

const deletedNotice = (club: DeleteClubTask['club']) =>
  ({ club, clubNews: { kind: 'deleted' } }) as const;

/** Closes a club at once, with its organisers' rights. A job deletes the rest. It reads first. */
export async function deleteClub(
  { db, now }: Services,
  transaction: Transaction,
  { id, name }: Club,
): Promise<void> {
  const organisers = await readOrganisers(db, id, transaction);
  for (const before of organisers) writeMembership(db, transaction, { before, after: null });
  transaction.delete(db.doc(DOCUMENTS.club(id))).delete(db.doc(DOCUMENTS.clubEntry(id)));
  transaction.set(db.doc(DOCUMENTS.usedClubId(id)), { deletedAt: now() });

  const task: DeleteClubTask = { kind: 'delete-club', club: { id, name } };
  const uids = organisers.filter(({ role }) => role !== 'owner').map(({ userId }) => userId);
  enqueue(db, transaction, { id: `delete-club_${id}`, task }, now());
  enqueue(
    db,
    transaction,
    notifyJob(`club-deleted_${id}`, deletedNotice(task.club), { uids }, now()),
    now(),
  );
}

/**
 * Erases the addresses that a closed club has invited, deletes its groups as an organiser would,
 * then tells and deletes its members.
 */
export const clearClub: JobStep<DeleteClubTask, DeleteClubTask | CleanUpTask> = async (
  task,
  writes,
  services,
) => {
  const { db } = services;
  const { club } = task;
  const invitations = await openInvitationsOf(db, club.id).limit(PAGE).get();
  for (const { ref } of invitations.docs) writes.update(ref, CLOSED);
  if (!invitations.empty) return task;

  const [group] = (await buildQuery(db, QUERIES.clubGroups, { clubId: club.id }).limit(1).get())
    .docs;
  if (group) {
    await deleteWhole(services, toGroup(group));
    return task;
  }

  const path = DOCUMENTS.club(club.id);
  const { docs } = await buildQuery(db, QUERIES.membersInRole, { role: CLUB_ROLES }, path)
    .limit(PAGE)
    .get();
  for (const { ref } of docs) writes.delete(ref);
  const notices = docs
    .map(toMembership)
    .filter(({ role }) => role !== 'banned')
    .map(({ userId }) => ({ ...deletedNotice(club), uid: userId, id: `club-deleted_${club.id}` }));
  giveNotices(notices, null, writes, services);
  if (docs.length > 0) return task;
  return {
    kind: 'clean-up',
    collections: ['announcements', 'attendance', 'turns', 'private'].map(
      (name) => `${path}/${name}`,
    ),
  };
};
