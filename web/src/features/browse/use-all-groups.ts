import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { useFirestore } from 'reactfire';
import { browsingParams, readBrowsing, type Browsing } from '@domain/groups/browsing';
import type { Group } from '@domain/groups/group';
import { useFirstView } from '@/lib/first-view';
import type { Paged } from '@/lib/live/pages';
import { deferred } from '@/lib/live/source';
import { useLive, type Live } from '@/lib/live/use-live';
import { watchAllGroups } from './api/watch-groups';

interface AllGroups {
  browsing: Browsing;
  onBrowse: (browsing: Browsing) => void;
  groups: Live<Paged<Group>>;
}

/** The groups that the address asks for, and a way to change what it asks. */
export function useAllGroups(): AllGroups {
  const firestore = useFirestore();
  const [params, setParams] = useSearchParams();
  const browsing = readBrowsing(params);
  const { search, sort } = browsing;
  const first = useFirstView()?.list;
  const groups = useLive(
    useMemo(
      () => deferred(() => watchAllGroups(firestore, { search, sort })),
      [firestore, search, sort],
    ),
    // There is nothing to go on from until the list is live.
    first && {
      items: first.groups,
      showMore: first.hasMore ? () => undefined : null,
      loadingMore: first.hasMore,
    },
  );

  function onBrowse(wanted: Browsing): void {
    const next = browsingParams(wanted);
    // The same search again looks for new matches.
    if (String(next) === String(browsingParams(browsing))) groups.retry();
    else setParams(next, { preventScrollReset: true });
  }

  return { browsing, onBrowse, groups };
}
