import { useMemo, useState } from 'react';
import { hasStarted, type Group } from '@domain/groups/group';
import { LIMITS } from '@domain/limits';
import { useFirstView } from '@/lib/first-view';
import { useLive, type Live } from '@/lib/live/use-live';
import { watchFeatured } from './api/watch-featured-groups';

/** The soonest groups that are still to come. */
export function useFeaturedGroups(now: Date, count: number = LIMITS.featured): Live<Group[]> {
  const [since, setSince] = useState(now);
  const [previous, setPrevious] = useState<Group[]>([]);
  const featured = useLive(
    useMemo(() => watchFeatured(since, count), [count, since]),
    useFirstView()?.list?.groups,
  );

  // A new query costs reads, so ask again only once the first of them has started.
  const [first] = featured.data ?? [];
  if (first && hasStarted(first, now) && since < now) {
    setSince(now);
    setPrevious(featured.data ?? []);
  }

  // The others stay on show until the answer comes.
  const remaining = previous.filter((group) => !hasStarted(group, now));
  const asking = !featured.data && !featured.error;
  return asking && remaining.length > 0 ? { ...featured, data: remaining } : featured;
}
