import { useMemo, useState } from 'react';
import { combineLatest, map, type Observable } from 'rxjs';
import { membershipSchema, ORGANISER_ROLES } from '@domain/clubs/membership';
import { groupSchema, hasEnded, type Group } from '@domain/groups/group';
import { LIMITS } from '@domain/limits';
import { isHidden } from '@domain/moderation/hiding';
import { organisedBy } from '@domain/permissions';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchList } from '@/lib/firebase/watch';
import { combineAll, ifDenied, switchMapOverlapping } from '@/lib/live/operators';
import { useLive, type Live } from '@/lib/live/use-live';

const SHOWN = 3;
/** Groups can be asked for only by their start, and the last few that began may still be on. */
const BEGUN = 2;

function watchHostedDates(userId: string, startsAt: Date): Observable<Group[]> {
  const mine = { ...organisedBy(userId), startsAt };
  const own = combineLatest([
    watchList(queryOf(QUERIES.myPastGroups, mine), groupSchema, BEGUN),
    watchList(queryOf(QUERIES.myGroupsSince, mine), groupSchema, SHOWN),
  ]);
  const roles = queryOf(QUERIES.myMemberships, { userId, role: ['door', ...ORGANISER_ROLES] });
  const shown = { hidden: false, startsAt };
  // The refusal can come before the news that they have left the club.
  const ofClub = (clubId: string) =>
    combineLatest([
      watchList(queryOf(QUERIES.clubPastDates, { ...shown, clubId }), groupSchema, BEGUN),
      watchList(queryOf(QUERIES.clubDates, { ...shown, clubId }), groupSchema, SHOWN),
    ]).pipe(ifDenied<Group[][], Group[][]>([]));
  const ofClubs = watchList(roles, membershipSchema, LIMITS.clubsOrganised).pipe(
    switchMapOverlapping((held) => combineAll(held.map(({ clubId }) => ofClub(clubId)))),
  );
  return combineLatest([own, ofClubs]).pipe(
    // While it moves into a club, a group can be in two lists.
    map((lists) => [...new Map(lists.flat(3).map((group) => [group.id, group])).values()]),
    map((groups) => groups.filter((group) => !isHidden(group))),
    map((groups) => groups.sort((one, other) => +one.startsAt - +other.startsAt)),
  );
}

/** The next few groups that someone organises or keeps the door of, soonest first. */
export function useHostedDates(uid: string, now: Date): Live<Group[]> {
  // Asking anew each minute would cost reads. What ends meanwhile is left out on the page.
  const [since] = useState(now);
  const live = useLive(useMemo(() => watchHostedDates(uid, since), [uid, since]));
  return { ...live, data: live.data?.filter((group) => !hasEnded(group, now)).slice(0, SHOWN) };
}
