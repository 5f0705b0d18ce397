import * as z from 'zod/mini';
import type { Query } from 'firebase-admin/firestore';
import { QUERIES } from '../../domain/storage/queries';
import { instant } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { toClub } from '../../platform/firestore/read-clubs';
import { toGroup } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { writeClub } from '../clubs/write-club';
import { writeDateEntry } from '../search/discover-entries';

export const makeEntriesTask = z.object({
  of: z.enum(['groups', 'clubs']),
  /** The last one done. */
  after: z.nullable(z.object({ at: instant, id: z.string() })),
});

type MakeEntries = z.infer<typeof makeEntriesTask>;

export const ALL_ENTRIES: MakeEntries = { of: 'groups', after: null };

/** The largest entries, with their indexes, then come to about 3 MiB. */
const PAGE = 25;

/** Gives a page of the groups to come, soonest first, or then of the clubs, their entries for Discover. */
export function makeEntries(
  { of, after }: MakeEntries,
  { db, now }: Services,
): Promise<MakeEntries | null> {
  const [all, field]: [Query, string] =
    of === 'groups'
      ? [buildQuery(db, QUERIES.comingGroups, { startsAt: now() }), 'startsAt']
      : [buildQuery(db, QUERIES.everyClub, {}), 'createdAt'];
  const page = (after ? all.startAfter(after.at, after.id) : all).limit(PAGE);
  // In a transaction, so that no entry is made from a group as it was before an edit.
  return inTransaction(db, async (transaction) => {
    const { docs } = await transaction.get(page);
    for (const stored of docs) {
      if (of === 'groups') writeDateEntry(db, transaction, null, toGroup(stored));
      else writeClub({ db, now }, transaction, toClub(stored), toClub(stored));
    }
    const last = docs[PAGE - 1];
    if (last) return { of, after: { at: instant.parse(last.get(field)), id: last.id } };
    return of === 'groups' ? { of: 'clubs', after: null } : null;
  });
}
