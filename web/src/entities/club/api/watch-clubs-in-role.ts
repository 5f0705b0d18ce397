import { useMemo } from 'react';
import { map } from 'rxjs';
import type { Club } from '@domain/clubs/club';
import { membershipSchema, type ClubRole } from '@domain/clubs/membership';
import { LIMITS } from '@domain/limits';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';
import { combineAll, switchMapOverlapping } from '@/lib/live/operators';
import { useLive, type Live } from '@/lib/live/use-live';
import { useSignedInMember } from '@/lib/member';
import { watchClub } from './watch-club';

/** The clubs in which the signed-in member has one of these roles, which must be a lasting list. */
export function useClubsInRole(roles: readonly ClubRole[]): Live<Club[]> {
  const { uid } = useSignedInMember();
  return useLive(
    useMemo(() => {
      const mine = queryOf(QUERIES.myMemberships, { userId: uid, role: roles });
      return watchList(mine, membershipSchema, LIMITS.clubsOrganised).pipe(
        switchMapOverlapping((held) => combineAll(held.map(({ clubId }) => watchClub(clubId)))),
        map((clubs) => clubs.filter((club) => club !== null)),
      );
    }, [uid, roles]),
  );
}
