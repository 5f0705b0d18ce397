import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { unsubscribe } from '@/features/notices/api/unsubscribe';
import { StopMail } from '@/features/notices/stop-mail';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  const { token = '' } = useParams();
  return (
    <Page width="narrow">
      <PageTitle page={t('notices.unsubscribe.page')} />
      <StopMail words="notices.unsubscribe" stop={() => unsubscribe(token)}>
        <LinkButton variant="outlined" to={paths.profile}>
          {t('notices.unsubscribe.choose')}
        </LinkButton>
      </StopMail>
    </Page>
  );
}
