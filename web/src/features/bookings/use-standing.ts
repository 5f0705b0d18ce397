import { useMemo } from 'react';
import { of, type Observable } from 'rxjs';
import type { Group } from '@domain/groups/group';
import { useLive, type Live } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';
import { watchOwn, type Own } from './api/watch-own-records';
import type { Standing } from './booking-state';

/** Where whoever is looking stands with this group, once that is known. */
export function useStanding(group: Group): Live<Standing> {
  const member = useMember();
  const known = member !== undefined;
  const uid = member?.uid;
  const verified = member?.emailVerified ?? false;
  const { id, seriesId, clubId } = group;

  const { data: own, ...state } = useLive(
    useMemo((): Observable<Own> | null => {
      if (uid === undefined)
        return known ? of({ booking: null, removed: false, role: null }) : null;
      return watchOwn({ id, seriesId, clubId }, uid);
    }, [id, seriesId, clubId, known, uid]),
  );
  return { ...state, data: own && { group, uid, verified, ...own } };
}
