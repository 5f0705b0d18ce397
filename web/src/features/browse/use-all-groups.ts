import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { browsingParams, readBrowsing, type Browsing } from '@domain/groups/browsing';
import type { Group } from '@domain/groups/group';
import { useFirstView } from '@/lib/first-view';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { useLivePages } from '@/lib/live/use-live-pages';
import { watchAllGroups } from './api/watch-all-groups';
import { useMatches } from './api/watch-matches';

interface AllGroups {
  browsing: Browsing;
  onBrowse: (browsing: Browsing) => void;
  groups: Live<Paged<Group>>;
}

/** The groups that the address asks for, and a way to change what it asks. */
export function useAllGroups(): AllGroups {
  const [params, setParams] = useSearchParams();
  const browsing = readBrowsing(params);
  const { search, sort } = browsing;
  const first = useFirstView()?.list;
  // No page counts as loaded, because there is nothing to go on from until the list is live.
  const initial = first && { items: first.groups, hasMore: first.hasMore, pageCount: 0 };
  const listed = useLivePages(
    useMemo(() => (search ? null : watchAllGroups(sort)), [search, sort]),
    initial,
  );
  const matches = useMatches(browsing);
  const groups = search ? matches : listed;

  function onBrowse(wanted: Browsing): void {
    const next = browsingParams(wanted);
    // The same search again looks for new matches.
    if (String(next) === String(browsingParams(browsing))) groups.retry();
    else setParams(next, { preventScrollReset: true });
  }

  return { browsing, onBrowse, groups };
}
