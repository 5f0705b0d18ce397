import type { Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import type { Match, Search } from '../../domain/discover/words';
import { writeSearchCursor, type Page, type SearchCursor } from '../../domain/storage/paging';
import { entrySchema } from '../search/discover-entries';
import { scanEntries, smallest } from '../search/scan-entries';

/** Entries that are in the order of the time in `field`, earliest first. */
interface Entries {
  field: string;
  withTerms: (terms: string[]) => Query;
  /** Another query that has every wanted entry, and may have fewer others than a word has. */
  narrowed?: Query;
  isWanted: (entry: QueryDocumentSnapshot) => boolean;
}

export interface Hit {
  entry: QueryDocumentSnapshot;
  inTitle: boolean;
}

const BEFORE_ALL = { at: new Date(0), id: '0' };

/**
 * A page of matches: those in the title, and once there are no more of them, the rest. It reads
 * `most` entries at most, and then gives the page up with a cursor.
 */
export async function searchEntries(
  { field, withTerms, narrowed, isWanted }: Entries,
  search: Search,
  { limit, after }: { limit: number; after?: SearchCursor | undefined },
  most: number,
): Promise<Page<Hit>> {
  const kinds: Match[] = after?.rest ? ['rest'] : ['title', 'rest'];
  const items: Hit[] = [];
  let left = most;
  for (const kind of kinds) {
    const lookups = search.lookups(kind).map(withTerms);
    const entries = lookups.length > 0 && (await smallest([narrowed ?? [], ...lookups].flat()));
    if (!entries) continue;
    const isMatch = (entry: QueryDocumentSnapshot) =>
      isWanted(entry) && search.match(entrySchema.parse(entry.data())) === kind;
    const page = { limit: limit - items.length, after: kind === kinds[0] ? after : undefined };
    const scan = await scanEntries(entries, field, isMatch, page, left);
    items.push(...scan.items.map((entry) => ({ entry, inTitle: kind === 'title' })));
    left -= scan.read;
    if (!scan.more) continue;
    const cursor = { ...(scan.cursor ?? BEFORE_ALL), rest: kind === 'rest' };
    return { items, next: writeSearchCursor(cursor) };
  }
  return { items, next: undefined };
}
