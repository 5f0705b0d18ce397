import { Fragment, type ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { useFirstView } from '@/lib/first-view';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { LoadFailure } from '@/ui/load-failure';
import { PageTitle } from '@/ui/page-title';
import { useClub } from './api/watch-club';

interface Props {
  clubId: string;
  loading: ReactNode;
  children: (club: Club) => ReactNode;
}

/** A page about one live club, or the reason that there is none to show. */
export function WithClub({ clubId, loading, children }: Props): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = useClub(clubId, useFirstView()?.club);
  if (data) return <Fragment key={data.id}>{children(data)}</Fragment>;

  return (
    <>
      <PageTitle page={data === null ? t('clubs.notFound') : t('clubPage.page')} />
      {data === undefined && !error ? (
        loading
      ) : (
        <div role="alert">
          {error ? (
            <LoadFailure heading="h1" title={t('clubs.failed')} error={error} onRetry={retry} />
          ) : (
            <EmptyState
              picture="lost"
              heading="h1"
              title={t('clubs.notFound')}
              text={t('clubs.notFoundText')}
              action={<LinkButton to={paths.clubs}>{t('clubs.browse')}</LinkButton>}
            />
          )}
        </div>
      )}
    </>
  );
}
