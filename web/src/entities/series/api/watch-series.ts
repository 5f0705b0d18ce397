import type { Firestore } from 'firebase/firestore';
import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import { of, type Observable } from 'rxjs';
import { isGroupId } from '@domain/groups/group';
import { seriesSchema, type Series } from '@domain/series/series';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';
import { useLive, type Live } from '@/lib/live/use-live';

/** The series of that id, which may be any text from a URL; null while there is none. */
export function watchSeries(firestore: Firestore, id: string): Observable<Series | null> {
  // Series and groups take their ids from the same alphabet.
  if (!isGroupId(id)) return of(null);
  return watchDocument(firestore, DOCUMENTS.series(id), seriesSchema);
}

export function useSeries(id: string | null): Live<Series | null> {
  const firestore = useFirestore();
  return useLive(useMemo(() => (id === null ? null : watchSeries(firestore, id)), [firestore, id]));
}
