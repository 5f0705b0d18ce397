import { useMemo } from 'react';
import { map, type Observable } from 'rxjs';
import type { Club } from '@domain/clubs/club';
import { MEMBER_ROLES, membershipSchema, type Membership } from '@domain/clubs/membership';
import { LIMITS } from '@domain/limits';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';
import { combineAll, switchMapOverlapping } from '@/lib/live/operators';
import { useLive, type Live } from '@/lib/live/use-live';
import { watchClub } from './watch-club';

export interface MyClub {
  club: Club;
  membership: Membership;
}

/** Where someone belongs or has applied, latest first. */
function watchMyClubs(userId: string): Observable<Membership[]> {
  const mine = { userId, role: ['applicant', ...MEMBER_ROLES] };
  return watchList(queryOf(QUERIES.myMemberships, mine), membershipSchema, LIMITS.ownPage);
}

/** The same with their live clubs, and without those whose club is gone. */
export function useMyClubs(uid: string): Live<MyClub[]> {
  return useLive(
    useMemo(() => {
      const withClub = (membership: Membership): Observable<MyClub[]> =>
        watchClub(membership.clubId).pipe(map((club) => (club ? [{ club, membership }] : [])));
      return watchMyClubs(uid).pipe(
        switchMapOverlapping((memberships) => combineAll(memberships.map(withClub))),
        map((rows) => rows.flat()),
      );
    }, [uid]),
  );
}
