import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import type { Group } from '@domain/groups/group';
import { just, type Source } from '@/lib/live/source';
import { useLive, type Live } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';
import { watchOwn, type Own } from './api/watch-own';
import type { Standing } from './booking-state';

/** Where whoever is looking stands with this group, once that is known. */
export function useStanding(group: Group): Live<Standing> {
  const firestore = useFirestore();
  const member = useMember();
  const known = member !== undefined;
  const uid = member?.uid;
  const verified = member?.emailVerified ?? false;
  const { id, seriesId } = group;

  const { data: own, ...state } = useLive(
    useMemo((): Source<Own> | null => {
      if (uid === undefined) return known ? just({ booking: null, removed: false }) : null;
      return watchOwn(firestore, { id, seriesId }, uid);
    }, [firestore, id, seriesId, known, uid]),
  );
  return { ...state, data: own && { group, uid, verified, ...own } };
}
