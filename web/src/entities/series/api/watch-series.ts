import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import { isGroupId } from '@domain/groups/group';
import { seriesSchema, type Series } from '@domain/series/series';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';
import { just } from '@/lib/live/source';
import { useLive, type Live } from '@/lib/live/use-live';

/** The series of that id, which may be any text from a URL; null while there is none. */
export function useSeries(id: string | null): Live<Series | null> {
  const firestore = useFirestore();
  return useLive(
    useMemo(() => {
      if (id === null) return null;
      // Series and groups take their ids from the same alphabet.
      if (!isGroupId(id)) return just(null);
      return watchDocument(firestore, DOCUMENTS.series(id), seriesSchema);
    }, [firestore, id]),
  );
}
