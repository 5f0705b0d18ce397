import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import { bookingSchema, removedSchema } from '@domain/booking';
import { DOCUMENTS } from '@domain/documents';
import type { Group } from '@domain/group';
import { watchDocument } from '@/lib/firebase/watch';
import { follow, just, map, type Source } from '@/lib/live/source';
import { useLive, type Live } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';
import type { Standing } from './booking-state';

type Own = Pick<Standing, 'booking' | 'removed'>;

/** Where whoever is looking stands with this group, once that is known. */
export function useStanding(group: Group): Live<Standing> {
  const firestore = useFirestore();
  const member = useMember();
  const known = member !== undefined;
  const uid = member?.uid;
  const { id, seriesId } = group;

  const { data: own, ...state } = useLive(
    useMemo((): Source<Own> | null => {
      if (uid === undefined) return known ? just({ booking: null, removed: false }) : null;
      const bookings = watchDocument(firestore, DOCUMENTS.booking(id, uid), bookingSchema);
      if (!seriesId) {
        return map(bookings, (booking) => ({ booking, removed: booking?.status === 'removed' }));
      }
      // A series keeps one list for all its meetings, and letting someone back changes only that.
      const bars = watchDocument(firestore, DOCUMENTS.removed(seriesId, uid), removedSchema);
      return follow(bars, (bar) => map(bookings, (booking) => ({ booking, removed: !!bar })));
    }, [firestore, id, seriesId, known, uid]),
  );
  return { ...state, data: own && { group, uid, ...own } };
}
