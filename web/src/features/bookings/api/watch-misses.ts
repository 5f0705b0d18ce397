import { map, type Observable } from 'rxjs';
import { missedInARow, turnsSchema } from '@domain/bookings/turns';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';

/** How many draws in a row a member has missed, in the series or club at this path. */
export function watchMisses(keeper: string, userId: string): Observable<number> {
  const stored = watchDocument(DOCUMENTS.turns(keeper, userId), turnsSchema);
  return stored.pipe(map((turns) => missedInARow(turns?.draws)));
}
