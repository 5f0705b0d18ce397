import type { Firestore, Query } from 'firebase-admin/firestore';
import type { Browsing } from '../../domain/groups/browsing';
import type { Group } from '../../domain/groups/group';
import { lookupTerms, matches, searchWords } from '../../domain/groups/search';
import { LIMITS } from '../../domain/limits';
import { writeCursor, type Page, type PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { readGroups } from '../../platform/firestore/read-documents';
import { searchEntrySchema } from './search-entry';

/** Up to here a count costs one read, whatever the size of the site. */
const COUNT_UP_TO = 1_000;

/** Of these queries, the one with the fewest results. */
async function smallest(queries: Query[]): Promise<Query | undefined> {
  if (queries.length <= 1) return queries[0];
  const sizes = await Promise.all(
    queries.map(async (query) => (await query.limit(COUNT_UP_TO).count().get()).data().count),
  );
  return queries[sizes.indexOf(Math.min(...sizes))];
}

/** Looks up the rarest word, checks the rest, and gives up the page after a bounded scan. */
export async function searchGroups(
  db: Firestore,
  text: string,
  sort: Browsing['sort'],
  { limit, after }: PageRequest,
): Promise<Page<Group>> {
  const query = searchWords(text);
  const shape = sort === 'latest' ? QUERIES.latestMatches : QUERIES.oldestMatches;
  const lookups = lookupTerms(query).map((terms) => buildQuery(db, shape, { terms }));
  const entries = (await smallest(lookups))?.select('words', 'createdAt');
  if (!entries) return { items: [], next: undefined };

  const ids: string[] = [];
  let cursor = after;
  const page = async (more: boolean) => ({
    items: await readGroups(db, ids),
    next: more && cursor ? writeCursor(cursor) : undefined,
  });

  // Most entries match, so the first look takes no more than a page needs.
  for (const size of [limit + 1, LIMITS.searchScan - limit - 1]) {
    const rest = cursor ? entries.startAfter(cursor.at, cursor.id) : entries;
    const { docs } = await rest.limit(size).get();
    for (const entry of docs) {
      const { words, createdAt } = searchEntrySchema.parse(entry.data());
      if (matches(words, query)) {
        if (ids.length === limit) return page(true);
        ids.push(entry.id);
      }
      cursor = { at: createdAt, id: entry.id };
    }
    if (docs.length < size) return page(false);
  }
  return page(true);
}
