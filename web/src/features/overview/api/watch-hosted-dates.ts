import { useMemo, useState } from 'react';
import { combineLatest, map, type Observable } from 'rxjs';
import { membershipSchema, ORGANISER_ROLES } from '@domain/clubs/membership';
import { groupSchema, hasEnded, type Group } from '@domain/groups/group';
import { LIMITS } from '@domain/limits';
import { organisedBy } from '@domain/permissions';
import { QUERIES } from '@domain/storage/queries';
import { addTime, HOUR } from '@domain/time/instant';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';
import { combineAll, ifDenied, switchMapOverlapping } from '@/lib/live/operators';
import { useLive, type Live } from '@/lib/live/use-live';

const SHOWN = 3;
/** Groups can be asked for only by their start, and one that began this long ago may still be on. */
const LOOK_BACK_MS = 6 * HOUR;

function watchHostedDates(userId: string, startsAt: Date): Observable<Group[]> {
  const own = queryOf(QUERIES.myGroupsSince, { ...organisedBy(userId), startsAt });
  const roles = queryOf(QUERIES.myMemberships, { userId, role: ['door', ...ORGANISER_ROLES] });
  // The refusal can come before the news that they have left the club.
  const ofClub = (clubId: string) =>
    watchList(queryOf(QUERIES.clubDates, { clubId, startsAt }), groupSchema, SHOWN).pipe(
      ifDenied<Group[], Group[]>([]),
    );
  const ofClubs = watchList(roles, membershipSchema, LIMITS.clubsOrganised).pipe(
    switchMapOverlapping((held) => combineAll(held.map(({ clubId }) => ofClub(clubId)))),
  );
  return combineLatest([watchList(own, groupSchema, SHOWN), ofClubs]).pipe(
    // While it moves into a club, a group can be in two lists.
    map((lists) => [...new Map(lists.flat(2).map((group) => [group.id, group])).values()]),
    map((groups) => groups.sort((one, other) => +one.startsAt - +other.startsAt)),
  );
}

/** The next few groups that someone organises or keeps the door of, soonest first. */
export function useHostedDates(uid: string, now: Date): Live<Group[]> {
  // Asking anew each minute would cost reads. What ends meanwhile is left out on the page.
  const [since] = useState(addTime(now, -LOOK_BACK_MS));
  const live = useLive(useMemo(() => watchHostedDates(uid, since), [uid, since]));
  return { ...live, data: live.data?.filter((group) => !hasEnded(group, now)).slice(0, SHOWN) };
}
