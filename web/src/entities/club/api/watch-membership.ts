import { useMemo } from 'react';
import { map, type Observable } from 'rxjs';
import { membershipSchema, type ClubRole, type Membership } from '@domain/clubs/membership';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';
import { useLive, type Live } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';

/** Found by query, as a booking is: the emulator can miss a new document on a path listened to. */
export function watchMembership(clubId: string, userId: string): Observable<Membership | null> {
  const mine = queryOf(QUERIES.ownMembership, { userId }, DOCUMENTS.club(clubId));
  return watchList(mine, membershipSchema, 1).pipe(map(([membership = null]) => membership));
}

/** The viewer's own. It is null at once where there is no club, or for a visitor. */
export function useMembership(clubId: string | null): Live<Membership | null> {
  const member = useMember();
  const uid = member?.uid;
  const membership = useLive(
    useMemo(() => (clubId && uid ? watchMembership(clubId, uid) : null), [clubId, uid]),
  );
  return !clubId || member === null ? { ...membership, data: null } : membership;
}

/** The viewer's role in a club, for `can`. */
export function useRole(clubId: string | null): Live<ClubRole | null> {
  const { data, ...state } = useMembership(clubId);
  return { ...state, data: data && data.role };
}
