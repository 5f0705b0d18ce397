import type { Firestore } from 'firebase-admin/firestore';
import type { Browsing } from '../../domain/groups/browsing';
import type { Group } from '../../domain/groups/group';
import type { Page, PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { readGroups } from '../../platform/firestore/read-documents';
import { findMatches } from './find-matches';

export async function searchGroups(
  db: Firestore,
  text: string,
  sort: Browsing['sort'],
  page: PageRequest,
): Promise<Page<Group>> {
  const shape = sort === 'latest' ? QUERIES.latestMatches : QUERIES.oldestMatches;
  const withTerm = (terms: string) => buildQuery(db, shape, { terms }).select('words', 'createdAt');
  const { items, next } = await findMatches(withTerm, 'createdAt', text, page);
  return {
    items: await readGroups(
      db,
      items.map(({ id }) => id),
    ),
    next,
  };
}
