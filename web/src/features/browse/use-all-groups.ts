import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { useFirestore } from 'reactfire';
import type { Group } from '@domain/group';
import type { Paged } from '@/lib/live/pages';
import { useLive, type Live } from '@/lib/live/use-live';
import { browsingParams, readBrowsing, type Browsing } from './browsing';
import { watchAllGroups } from './watch-groups';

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
  const groups = useLive(
    useMemo(() => watchAllGroups(firestore, { search, sort }), [firestore, search, sort]),
  );

  function onBrowse(wanted: Browsing): void {
    const next = browsingParams(wanted);
    // The same search again looks for new matches.
    if (String(next) === String(browsingParams(browsing))) groups.retry();
    else setParams(next, { preventScrollReset: true });
  }

  return { browsing, onBrowse, groups };
}
