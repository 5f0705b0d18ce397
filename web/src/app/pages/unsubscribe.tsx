import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Unsubscribe } from '@/features/notices/unsubscribe';
import { useLanguage } from '@/locales/use-language';
import { Page } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  const { token = '' } = useParams();
  return (
    <Page width="narrow">
      <PageTitle page={t('notices.unsubscribe.page')} />
      <Unsubscribe token={token} />
    </Page>
  );
}
