import type { Firestore, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { holds } from '../../domain/cities/city';
import type { Club } from '../../domain/clubs/club';
import { searchFor } from '../../domain/discover/words';
import { LIMITS } from '../../domain/limits';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { toClub } from '../../platform/firestore/read-clubs';
import { readAll } from '../../platform/firestore/read-documents';
import { entrySchema } from '../search/discover-entries';
import { circleOf, type Where } from './circle';
import { searchEntries } from './search-entries';

/** A few clubs that match these words. One without a city may be anywhere, and so counts as near. */
export async function findClubs(db: Firestore, wanted: Where & { q: string }): Promise<Club[]> {
  const circle = circleOf(wanted);
  const entries = {
    field: 'createdAt',
    withTerms: (terms: string[]) => buildQuery(db, QUERIES.clubsWithTerms, { terms }),
    isWanted(entry: QueryDocumentSnapshot) {
      const { point } = entrySchema.parse(entry.data());
      return !circle || !point || holds(circle, point);
    },
  };
  const page = { limit: LIMITS.clubsFound };
  const { items } = await searchEntries(entries, searchFor(wanted.q), page, LIMITS.searchScan);
  const paths = items.map(({ entry }) => DOCUMENTS.club(entry.id));
  return (await readAll(db, paths)).filter(({ exists }) => exists).map(toClub);
}
