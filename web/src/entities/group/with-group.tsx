import { useMemo, useState, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import type { Group } from '@domain/groups/group';
import { useFirstView } from '@/lib/first-view';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { LoadFailure } from '@/ui/load-failure';
import { Page } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';
import { browseWording } from '@/wording/browse';
import { watchGroup } from './api/watch-group';

const wording = browseWording.group;

interface Props {
  groupId: string;
  loading: ReactNode;
  children: (group: Group) => ReactNode;
}

/** A page about one live group, or the reason that there is none to show. */
export function WithGroup({ groupId, loading, children }: Props): ReactNode {
  const firestore = useFirestore();
  const { data, error, retry } = useLive(
    useMemo(() => watchGroup(firestore, groupId), [firestore, groupId]),
    useFirstView()?.group,
  );
  const [seenId, setSeenId] = useState<string>();
  if (data && seenId !== groupId) setSeenId(groupId);

  if (data) return children(data);
  return (
    <>
      <PageTitle page={data === null ? wording.notFound : wording.page} />
      {data === undefined && !error ? (
        loading
      ) : (
        <Page width="narrow">
          <div role="alert">
            {error ? (
              <LoadFailure heading="h1" title={wording.failed} error={error} onRetry={retry} />
            ) : (
              <EmptyState
                picture="lost"
                heading="h1"
                title={wording.notFound}
                text={seenId === groupId ? wording.deletedText : wording.notFoundText}
                action={<LinkButton to={paths.allGroups}>{browseWording.all.seeAll}</LinkButton>}
              />
            )}
          </div>
        </Page>
      )}
    </>
  );
}
