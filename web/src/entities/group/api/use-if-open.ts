import { useMemo } from 'react';
import { EMPTY, filter, fromEvent, merge, of, type Observable } from 'rxjs';
import { MEMBER_ROLES, membershipSchema } from '@domain/clubs/membership';
import { QUERIES } from '@domain/storage/queries';
import { isDenied } from '@/lib/failure';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';
import { ifDenied, switchMapOverlapping } from '@/lib/live/operators';
import { useLive, type Live } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';

/** In place of a group or a series that is for its club's members, or hidden. */
export const RESTRICTED = 'restricted';

export type IfOpen<Value> = Live<Value | typeof RESTRICTED>;

/** The moments when a denial may have ended: now, on joining any club, and on coming back to the tab. */
function chances(userId: string | null): Observable<unknown> {
  const joined = queryOf(QUERIES.myMemberships, { userId, role: MEMBER_ROLES });
  return merge(
    of(null),
    // A club that was just joined comes first.
    userId ? watchList(joined, membershipSchema, 1) : EMPTY,
    fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden)),
  );
}

/** Like `useLive`, for what may be for members only. A denied listener never resumes, so this opens others. */
export function useIfOpen<Value>(source: Observable<Value> | null, initial?: Value): IfOpen<Value> {
  const member = useMember();
  const uid = member && member.uid;

  const first = useLive(source, initial);
  const denied = isDenied(first.error);
  const later = useLive(
    useMemo(() => {
      if (!source || !denied || uid === undefined) return null;
      const attempt = source.pipe(ifDenied<Value, typeof RESTRICTED>(RESTRICTED));
      return chances(uid).pipe(switchMapOverlapping(() => attempt));
    }, [source, denied, uid]),
  );
  return denied ? later : first;
}
