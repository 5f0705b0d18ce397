import type { ReactNode } from 'react';
import { DiscoverView } from '@/features/discover/discover-view';
import { useLanguage } from '@/locales/use-language';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <PageTitle page={t('discover.title')} />
      <DiscoverView />
    </>
  );
}
