import type { Firestore } from 'firebase/firestore';
import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import { map, type Observable } from 'rxjs';
import { membershipSchema, type ClubRole, type Membership } from '@domain/clubs/membership';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchList } from '@/lib/firebase/watch';
import { useLive, type Live } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';

/** Found by query, as a booking is: the emulator can miss a new document on a path listened to. */
export function watchMembership(
  firestore: Firestore,
  clubId: string,
  userId: string,
): Observable<Membership | null> {
  const mine = buildQuery(firestore, QUERIES.ownMembership, { userId }, DOCUMENTS.club(clubId));
  return watchList(mine, membershipSchema, 1).pipe(map(([membership = null]) => membership));
}

/** The viewer's own. It is null at once where there is no club, or for a visitor. */
export function useMembership(clubId: string | null): Live<Membership | null> {
  const firestore = useFirestore();
  const member = useMember();
  const uid = member?.uid;
  const membership = useLive(
    useMemo(
      () => (clubId && uid ? watchMembership(firestore, clubId, uid) : null),
      [firestore, clubId, uid],
    ),
  );
  return !clubId || member === null ? { ...membership, data: null } : membership;
}

/** The viewer's role in a club, for `can`. */
export function useRole(clubId: string | null): Live<ClubRole | null> {
  const { data, ...state } = useMembership(clubId);
  return { ...state, data: data && data.role };
}
