import type { Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { lookupTerms, matches, searchWords } from '../../domain/groups/search';
import { LIMITS } from '../../domain/limits';
import { writeCursor, type Page, type PageRequest } from '../../domain/storage/paging';
import { scanEntries, smallest } from './scan-entries';
import { searchableSchema } from './search-entry';

/**
 * A page of the documents whose `words` match a text. It looks up the rarest word, checks the rest,
 * and gives up the page after a bounded scan. `withTerm` is ordered by the time in `field`.
 */
export async function findMatches(
  withTerm: (term: string) => Query,
  field: string,
  text: string,
  page: PageRequest,
): Promise<Page<QueryDocumentSnapshot>> {
  const query = searchWords(text);
  const entries = await smallest(lookupTerms(query).map(withTerm));
  if (!entries) return { items: [], next: undefined };
  const isMatch = (entry: QueryDocumentSnapshot) =>
    matches(searchableSchema.parse(entry.data()).words, query);
  const { items, more, cursor } = await scanEntries(
    entries,
    field,
    isMatch,
    page,
    LIMITS.searchScan,
  );
  return { items, next: more && cursor ? writeCursor(cursor) : undefined };
}
