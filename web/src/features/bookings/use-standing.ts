import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import { bookingSchema } from '@domain/booking';
import { DOCUMENTS } from '@domain/documents';
import type { Group } from '@domain/group';
import { watchDocument } from '@/lib/firebase/watch';
import { just } from '@/lib/live/source';
import { useLive, type Live } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';
import type { Standing } from './booking-state';

/** Where whoever is looking stands with this group, once that is known. */
export function useStanding(group: Group): Live<Standing> {
  const firestore = useFirestore();
  const member = useMember();
  const known = member !== undefined;
  const uid = member?.uid;

  const { data: booking, ...state } = useLive(
    useMemo(() => {
      if (uid === undefined) return known ? just(null) : null;
      return watchDocument(firestore, DOCUMENTS.booking(group.id, uid), bookingSchema);
    }, [firestore, group.id, known, uid]),
  );
  return { ...state, data: booking === undefined ? undefined : { group, uid, booking } };
}
