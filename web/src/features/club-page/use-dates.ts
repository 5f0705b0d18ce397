import { useMemo, useState } from 'react';
import type { Group } from '@domain/groups/group';
import { useFirstView } from '@/lib/first-view';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { useLivePages } from '@/lib/live/use-live-pages';
import { watchDates } from './api/watch-dates';

/** One of a club's two lists. The server's public dates show until the viewer's own are there. */
export function useDates(
  clubId: string,
  when: 'coming' | 'past',
  since: Date,
  inside: boolean | undefined,
): Live<Paged<Group>> {
  const [first] = useState(useFirstView()?.[when === 'coming' ? 'list' : 'past']);
  const dates = useLivePages(
    useMemo(
      () => (inside === undefined ? null : watchDates(clubId, when, since, inside)),
      [clubId, when, since, inside],
    ),
  );
  if (dates.data || dates.error || !first) return dates;
  return { ...dates, data: { items: first.groups, showMore: null, loadingMore: false } };
}
