import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import { map } from 'rxjs';
import type { Club } from '@domain/clubs/club';
import { membershipSchema, type ClubRole } from '@domain/clubs/membership';
import { LIMITS } from '@domain/limits';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchList } from '@/lib/firebase/watch';
import { combineAll, switchMapOverlapping } from '@/lib/live/operators';
import { useLive, type Live } from '@/lib/live/use-live';
import { useSignedInMember } from '@/lib/member';
import { watchClub } from './watch-club';

/** The clubs in which the signed-in member has one of these roles, which must be a lasting list. */
export function useClubsInRole(roles: readonly ClubRole[]): Live<Club[]> {
  const firestore = useFirestore();
  const { uid } = useSignedInMember();
  return useLive(
    useMemo(() => {
      const mine = buildQuery(firestore, QUERIES.myMemberships, { userId: uid, role: roles });
      return watchList(mine, membershipSchema, LIMITS.clubsOrganised).pipe(
        switchMapOverlapping((held) =>
          combineAll(held.map(({ clubId }) => watchClub(firestore, clubId))),
        ),
        map((clubs) => clubs.filter((club) => club !== null)),
      );
    }, [firestore, uid, roles]),
  );
}
