import type { Firestore, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { coverCircle, largestCell } from '../../domain/cities/cells';
import { holds, pointSchema, type Circle, type Point } from '../../domain/cities/city';
import { DOCUMENTS } from '../../domain/storage/documents';
import { cityList } from '../../platform/cities/city-list';
import { readAll } from '../../platform/firestore/read-documents';

/** `usedCities/{cell}`: by id, the cities of one of the largest cells that have ever had a public date. */
const usedCitiesSchema = z.object({ cities: z.record(z.string(), pointSchema) });

export function noteCityInUse(
  db: Firestore,
  transaction: Transaction,
  cityId: string,
  point: Point,
): void {
  const stored = db.doc(DOCUMENTS.usedCities(largestCell(point)));
  transaction.set(stored, { cities: { [cityId]: point } }, { merge: true });
}

/** The cells to look in for the dates of a circle. Few towns have any, so there are few, and they fit it closely. */
export async function cellsInUse(db: Firestore, circle: Circle): Promise<string[]> {
  const touched = new Set(
    cityList()
      .filter((city) => holds(circle, city))
      .map(largestCell),
  );
  const used = (await readAll(db, [...touched].map(DOCUMENTS.usedCities)))
    .filter(({ exists }) => exists)
    .flatMap((stored) => Object.values(usedCitiesSchema.parse(stored.data()).cities));
  return coverCircle(used, circle);
}
