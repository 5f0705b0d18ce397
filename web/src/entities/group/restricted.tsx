import type { ReactNode } from 'react';
import { useMember } from '@/lib/member';
import { useWayBack } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';

/** The page of a group or series that is hidden, or for members only. It says nothing of it. */
export function Restricted(): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  const wayBack = useWayBack();

  const action = member ? (
    <LinkButton to={paths.allGroups}>{t('browse.all.seeAll')}</LinkButton>
  ) : (
    <LinkButton to={paths.signIn} state={wayBack}>
      {t('clubGroups.restricted.signIn')}
    </LinkButton>
  );
  return (
    <Page width="narrow">
      <PageTitle page={t('clubGroups.restricted.page')} />
      <div role="status">
        <EmptyState
          picture="locked"
          heading="h1"
          title={t(`clubGroups.restricted.${member ? 'closedTitle' : 'title'}`)}
          text={t(`clubGroups.restricted.${member ? 'closedText' : 'text'}`)}
          action={action}
        />
      </div>
    </Page>
  );
}
