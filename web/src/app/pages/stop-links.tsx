import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { stopLinks } from '@/features/notices/api/stop-links';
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
      <PageTitle page={t('finish.stop.page')} />
      <StopMail words="finish.stop" stop={() => stopLinks(token)}>
        <LinkButton variant="outlined" to={paths.forgotPassword}>
          {t('finish.stop.password')}
        </LinkButton>
      </StopMail>
    </Page>
  );
}
