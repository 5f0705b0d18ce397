import { useMemo } from 'react';
import { faceSchema, type Face } from '@domain/bookings/going';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import { PAGE_SIZE, type Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { useLivePages } from '@/lib/live/use-live-pages';

export const FACES_AT_FIRST = 12;

/** Who is going, in the order of booking. Mount it only while entitled: a refused listener never resumes. */
export function useFaces(groupId: string): Live<Paged<Face>> {
  return useLivePages(
    useMemo(() => {
      const going = queryOf(QUERIES.going, {}, DOCUMENTS.group(groupId));
      return watchPage(going, faceSchema, FACES_AT_FIRST, 2 * PAGE_SIZE);
    }, [groupId]),
  );
}
