import type { Firestore, Query, Transaction } from 'firebase-admin/firestore';
import type { Group } from '../../domain/groups/group';
import { importKey } from '../../domain/imports/import-key';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { toGroup } from '../../platform/firestore/read-documents';

/** A date that a club may have already. */
export interface Sought {
  key: string;
  groupName: string;
  location: string;
  startsAt: Date | null;
}

/** Firestore takes this many values in an `in`. */
export const AT_ONCE = 30;

/** The club's groups that could be twins of these dates. */
export async function readPossibleTwins(
  db: Firestore,
  transaction: Transaction | null,
  clubId: string,
  dates: Sought[],
): Promise<Group[]> {
  const queries: Query[] = [];
  for (let at = 0; at < dates.length; at += AT_ONCE) {
    const some = dates.slice(at, at + AT_ONCE);
    const keys = some.map(({ key }) => importKey(clubId, key));
    const startsAt = some.flatMap((date) => date.startsAt ?? []);
    queries.push(buildQuery(db, QUERIES.importedGroups, { importKey: keys }));
    if (startsAt.length > 0)
      queries.push(buildQuery(db, QUERIES.clubDatesAt, { clubId, startsAt }));
  }
  const found = await Promise.all(queries.map((query) => transaction?.get(query) ?? query.get()));
  return found.flatMap(({ docs }) => docs.map(toGroup));
}

/**
 * The group that was imported from the same entry, whatever has changed since, or one of the same
 * name and start. A location that someone typed may be spelt another way, so only imported ones count.
 */
export function twinOf(groups: Group[], clubId: string, date: Sought): Group | undefined {
  const [key, name] = [importKey(clubId, date.key), date.groupName.toLowerCase()];
  return groups.find(
    (group) =>
      group.importKey === key ||
      (+group.startsAt === date.startsAt?.getTime() &&
        group.groupName.toLowerCase() === name &&
        (group.importKey === '' || date.location === '' || group.location === date.location)),
  );
}
