import { useMemo } from 'react';
import { membershipSchema, type ClubRole, type Membership } from '@domain/clubs/membership';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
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
  return useLivePages(
    useMemo(() => {
      const people = queryOf(QUERIES.roster, { role }, DOCUMENTS.club(clubId));
      return watchPage(people, membershipSchema, AT_A_TIME);
    }, [clubId, role]),
  );
}
