import { useMemo } from 'react';
import { of, type Observable } from 'rxjs';
import { isGroupId } from '@domain/groups/group';
import { seriesSchema, type Series } from '@domain/series/series';
import { DOCUMENTS } from '@domain/storage/documents';
import { useIfOpen, type IfOpen } from '@/entities/group/api/use-if-open';
import { watchDocument } from '@/lib/firebase/watch';
import { useLive, type Live } from '@/lib/live/use-live';

/** The series of that id, which may be any text from a URL; null while there is none. */
export function watchSeries(id: string): Observable<Series | null> {
  // Series and groups take their ids from the same alphabet.
  if (!isGroupId(id)) return of(null);
  return watchDocument(DOCUMENTS.series(id), seriesSchema);
}

function useSource(id: string | null): Observable<Series | null> | null {
  return useMemo(() => (id === null ? null : watchSeries(id)), [id]);
}

export function useSeries(id: string | null): Live<Series | null> {
  return useLive(useSource(id));
}

/** For a page that anyone can come to. */
export function useSeriesIfOpen(id: string | null): IfOpen<Series | null> {
  return useIfOpen(useSource(id));
}
