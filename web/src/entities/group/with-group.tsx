import { useMemo, useState, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { useFirstView } from '@/lib/first-view';
import { useMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { LoadFailure } from '@/ui/load-failure';
import { Page } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';
import { RESTRICTED, useIfOpen } from './api/use-if-open';
import { watchGroup } from './api/watch-group';
import { Restricted } from './restricted';

interface Props {
  groupId: string;
  loading: ReactNode;
  children: (group: Group) => ReactNode;
}

/** A page about one live group, or the reason that there is none to show. */
export function WithGroup({ groupId, loading, children }: Props): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  const firstView = useFirstView();
  const {
    data: heard,
    error,
    retry,
  } = useIfOpen(
    useMemo(() => watchGroup(groupId), [groupId]),
    firstView?.group,
  );
  // The rules deny a hidden group as they do one for members. Only the server tells them apart.
  const [missingId] = useState(firstView?.group === null && groupId);
  const data = missingId === groupId && (heard === RESTRICTED || !(heard ?? error)) ? null : heard;
  // The server's offer to sign in stands until someone turns out to be signed in.
  const [offeredId] = useState(firstView?.restricted && groupId);
  const offerStands = offeredId === groupId && !member && data === undefined && !error;

  const [seenId, setSeenId] = useState<string>();
  if (data === RESTRICTED || offerStands) return <Restricted />;
  if (data && seenId !== groupId) setSeenId(groupId);

  if (data) return children(data);
  return (
    <>
      <PageTitle page={data === null ? t('browse.group.notFound') : t('browse.group.page')} />
      {data === undefined && !error ? (
        loading
      ) : (
        <Page width="narrow">
          <div role="alert">
            {error ? (
              <LoadFailure
                heading="h1"
                title={t('browse.group.failed')}
                error={error}
                onRetry={retry}
              />
            ) : (
              <EmptyState
                picture="lost"
                heading="h1"
                title={t('browse.group.notFound')}
                text={
                  seenId === groupId
                    ? t('browse.group.deletedText')
                    : t('browse.group.notFoundText')
                }
                action={<LinkButton to={paths.allGroups}>{t('browse.all.seeAll')}</LinkButton>}
              />
            )}
          </div>
        </Page>
      )}
    </>
  );
}
