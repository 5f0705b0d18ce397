import { dequal } from 'dequal';
import * as z from 'zod/mini';
import { clubSchema } from '../../domain/clubs/club';
import { clubPatch } from '../../domain/clubs/club-input';
import { formatDescription } from '../../domain/descriptions/format-description';
import { hasStarted } from '../../domain/groups/group';
import type { Member } from '../../domain/people/member';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { instant } from '../../domain/time/instant';
import { allowedClub } from '../../platform/auth/authorise';
import { knownCity } from '../../platform/cities/find-cities';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import { findClubEvenHidden } from '../../platform/firestore/read-clubs';
import { toGroup } from '../../platform/firestore/read-documents';
import { writeChanged } from '../../platform/firestore/write-changed';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { writeDateEntry } from '../search/discover-entries';
import { writeClub } from './write-club';

export const copyClubTask = z.object({
  kind: z.literal('copy-club'),
  clubId: z.string(),
  /** The last group done. */
  after: z.nullable(z.object({ at: instant, id: z.string() })),
});

type CopyClubTask = z.infer<typeof copyClubTask>;

const PAGE = 50;

/** Resolves to whether anything changed. */
export function editClub(
  { db, now }: Services,
  clubId: string,
  by: Member,
  patch: z.output<typeof clubPatch>,
): Promise<boolean> {
  return inTransaction(db, async (transaction) => {
    const before = await allowedClub(db, transaction, clubId, by, 'edit-club');
    const cityName = patch.cityId === undefined ? before.cityName : knownCity(patch.cityId)?.name;
    const { description = before.description } = patch;
    const formatted =
      description === before.description ? before.formatted : formatDescription(description);
    const after = clubSchema.parse({ ...before, ...patch, cityName, formatted });
    writeClub({ db, now }, transaction, before, after);
    if (after.name !== before.name || after.imageUrl !== before.imageUrl) {
      const task: CopyClubTask = { kind: 'copy-club', clubId, after: null };
      enqueue(db, transaction, { id: `copy-club_${newId(db)}`, task }, now());
    }
    return !dequal(before, after);
  });
}

/** Gives a page of a club's groups the name and picture that it has now. */
export const copyClub: JobStep<CopyClubTask> = async (task, _, { db, now }) => {
  const { clubId, after } = task;
  const all = buildQuery(db, QUERIES.clubGroups, { clubId }).limit(PAGE);
  const last = await inTransaction(db, async (transaction) => {
    const club = await findClubEvenHidden(db, transaction, clubId);
    if (!club) return undefined;
    const groups = (
      await transaction.get(after ? all.startAfter(after.at, after.id) : all)
    ).docs.map(toGroup);
    for (const group of groups) {
      const renamed = { ...group, userName: club.name, userPhoto: club.imageUrl };
      writeChanged(transaction, db.doc(DOCUMENTS.group(group.id)), group, renamed);
      if (!hasStarted(group, now())) writeDateEntry(db, transaction, group, renamed);
    }
    return groups[PAGE - 1];
  });
  return last ? { ...task, after: { at: last.createdAt, id: last.id } } : null;
};
