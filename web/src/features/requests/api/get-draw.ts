import { keepPreviousData, useQueryClient } from '@tanstack/react-query';
import { useMemo } from 'react';
import { map, mergeMap, take, throttle, timer, type Observable } from 'rxjs';
import type { ReplyOf } from '@contracts/operations';
import type { Group } from '@domain/groups/group';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import { useAsObservable } from '@/lib/live/use-as-observable';
import { useLive, type Live } from '@/lib/live/use-live';

type Draw = ReplyOf<'GET /groups/{id}/draw'>;

export type Entrant = Draw['people'][number];

/** The server reads every entrant for each reply, so a larger draw is asked for less often. */
const pause = (entrants: number): Observable<0> => timer(2_000 + 10 * entrants);

/** The draw is not live. It is asked for again when the group's counts show that it has changed. */
export function useDraw(group: Group): Live<Draw> & { refresh: () => void } {
  const queryClient = useQueryClient();
  const { id, draw, requestCount, requestedPlaces, bookedCount, waitlistCount } = group;
  const shown = draw
    ? [draw.settled, bookedCount, waitlistCount, group.turnedAwayCount]
    : [requestCount, requestedPlaces];
  const counts = useAsObservable(shown.join());
  const size = useAsObservable(draw?.entrants ?? requestCount);
  const { data: changes } = useLive(
    useMemo(
      () =>
        counts.pipe(
          // Numbered, as counts that come back to what they were may stand for other people.
          map((_, index) => index),
          throttle(() => size.pipe(take(1), mergeMap(pause)), { leading: true, trailing: true }),
        ),
      [counts, size],
    ),
    0,
  );
  const request = useRequest({
    queryKey: ['draw', id, draw !== null, changes],
    queryFn: () => api('GET /groups/{id}/draw', { params: { id } }),
    placeholderData: keepPreviousData,
  });
  const refresh = (): void => void queryClient.invalidateQueries({ queryKey: ['draw', id] });
  return { ...request, refresh };
}
