import type { Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { toPage, type Page, type PageRequest } from '../../domain/storage/paging';
import { instant } from '../../domain/time/instant';

/** A page of a query that is ordered by the time in this field. */
export async function readPage(
  query: Query,
  field: string,
  { limit, after }: PageRequest,
): Promise<Page<QueryDocumentSnapshot>> {
  const rest = after ? query.startAfter(after.at, after.id) : query;
  const { docs } = await rest.limit(limit + 1).get();
  return toPage(docs, limit, (stored) => ({ at: instant.parse(stored.get(field)), id: stored.id }));
}
