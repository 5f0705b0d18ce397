import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import { membershipSchema, type ClubRole, type Membership } from '@domain/clubs/membership';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { useLivePages } from '@/lib/live/use-live-pages';

const AT_A_TIME = 10;

/** Those who have one of these roles, latest first. The rules refuse all but its organisers. */
export function usePeopleInRole(
  clubId: string,
  role: readonly ClubRole[],
): Live<Paged<Membership>> {
  const firestore = useFirestore();
  return useLivePages(
    useMemo(() => {
      const people = buildQuery(firestore, QUERIES.roster, { role }, DOCUMENTS.club(clubId));
      return watchPage(people, membershipSchema, AT_A_TIME);
    }, [firestore, clubId, role]),
  );
}
