import { useMemo } from 'react';
import { of, type Observable } from 'rxjs';
import { clubSchema, isClubId, type Club } from '@domain/clubs/club';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';
import { ifDenied } from '@/lib/live/operators';
import { useLive, type Live } from '@/lib/live/use-live';

/** The club of that id, which may be any text from a URL; null if there is none, or it is hidden. */
export function watchClub(clubId: string): Observable<Club | null> {
  if (!isClubId(clubId)) return of(null);
  return watchDocument(DOCUMENTS.club(clubId), clubSchema).pipe(ifDenied(null));
}

/** Null at once if no club is asked for. */
export function useClub(clubId: string | null, initial?: Club | null): Live<Club | null> {
  const club = useLive(
    useMemo(() => (clubId === null ? null : watchClub(clubId)), [clubId]),
    initial,
  );
  return clubId === null ? { ...club, data: null } : club;
}
