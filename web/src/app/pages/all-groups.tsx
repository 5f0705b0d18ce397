import type { ReactNode } from 'react';
import { AllGroupsView } from '@/features/browse/all-groups-view';
import { useAllGroups } from '@/features/browse/use-all-groups';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <PageTitle page={t('browse.all.page')} />
      <AllGroupsView {...useAllGroups()} now={useNow()} />
    </>
  );
}
