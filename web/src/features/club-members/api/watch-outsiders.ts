import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import { membershipSchema, type Membership } from '@domain/clubs/membership';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { buildQuery } from '@/lib/firebase/build-query';
import { watchPage } from '@/lib/firebase/watch';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { useLivePages } from '@/lib/live/use-live-pages';

const AT_A_TIME = 10;

/** A club's applicants or bans, latest first. The rules refuse all but its organisers. */
export function useOutsiders(
  clubId: string,
  role: 'applicant' | 'banned',
): Live<Paged<Membership>> {
  const firestore = useFirestore();
  return useLivePages(
    useMemo(() => {
      const people = buildQuery(
        firestore,
        QUERIES.roster,
        { role: [role] },
        DOCUMENTS.club(clubId),
      );
      return watchPage(people, membershipSchema, AT_A_TIME);
    }, [firestore, clubId, role]),
  );
}
