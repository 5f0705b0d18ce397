import type { Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import type { Cursor, PageRequest } from '../../domain/storage/paging';
import { instant } from '../../domain/time/instant';

/** Up to here a count costs one read, whatever the size of the site. */
const COUNT_UP_TO = 1_000;

/** So few are not worth further counts. */
const FEW = 25;

/** Of these queries, one with few results or else the fewest. Undefined if one of them has none. */
export async function smallest(queries: Query[]): Promise<Query | undefined> {
  if (queries.length <= 1) return queries[0];
  const sizes: number[] = [];
  for (const query of queries) {
    const { count } = (await query.limit(COUNT_UP_TO).count().get()).data();
    if (count <= FEW) return count > 0 ? query : undefined;
    sizes.push(count);
  }
  return queries[sizes.indexOf(Math.min(...sizes))];
}

export interface Scan {
  items: QueryDocumentSnapshot[];
  /** Whether entries are left after `cursor`. */
  more: boolean;
  cursor: Cursor | undefined;
  read: number;
}

/** The next entries that are wanted, out of `most` at most. `entries` is ordered by the time in `field`. */
export async function scanEntries(
  entries: Query,
  field: string,
  isWanted: (entry: QueryDocumentSnapshot) => boolean,
  { limit, after }: PageRequest,
  most: number,
): Promise<Scan> {
  const scan: Scan = { items: [], more: true, cursor: after, read: 0 };
  // Most entries are wanted, so the first look takes no more than a page needs.
  for (let size = Math.min(limit + 1, most); size > 0; size = most - scan.read) {
    const { cursor } = scan;
    const rest = cursor ? entries.startAfter(cursor.at, cursor.id) : entries;
    const { docs } = await rest.limit(size).get();
    scan.read += docs.length;
    for (const entry of docs) {
      if (isWanted(entry)) {
        if (scan.items.length === limit) return scan;
        scan.items.push(entry);
      }
      scan.cursor = { at: instant.parse(entry.get(field)), id: entry.id };
    }
    if (docs.length < size) return { ...scan, more: false };
  }
  return scan;
}
