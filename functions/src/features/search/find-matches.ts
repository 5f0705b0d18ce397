import type { Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { lookupTerms, matches, searchWords } from '../../domain/groups/search';
import { LIMITS } from '../../domain/limits';
import { writeCursor, type Page, type PageRequest } from '../../domain/storage/paging';
import { instant } from '../../domain/time/instant';
import { searchableSchema } from './search-entry';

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

/**
 * A page of the documents whose `words` match a text. It looks up the rarest word, checks the rest,
 * and gives up the page after a bounded scan. `withTerm` is ordered by the time in `field`.
 */
export async function findMatches(
  withTerm: (term: string) => Query,
  field: string,
  text: string,
  { limit, after }: PageRequest,
): Promise<Page<QueryDocumentSnapshot>> {
  const query = searchWords(text);
  const entries = await smallest(lookupTerms(query).map(withTerm));
  if (!entries) return { items: [], next: undefined };

  const items: QueryDocumentSnapshot[] = [];
  let cursor = after;
  const page = (more: boolean) => ({
    items,
    next: more && cursor ? writeCursor(cursor) : undefined,
  });

  // Most entries match, so the first look takes no more than a page needs.
  for (const size of [limit + 1, LIMITS.searchScan - limit - 1]) {
    const rest = cursor ? entries.startAfter(cursor.at, cursor.id) : entries;
    const { docs } = await rest.limit(size).get();
    for (const entry of docs) {
      if (matches(searchableSchema.parse(entry.data()).words, query)) {
        if (items.length === limit) return page(true);
        items.push(entry);
      }
      cursor = { at: instant.parse(entry.get(field)), id: entry.id };
    }
    if (docs.length < size) return page(false);
  }
  return page(true);
}
