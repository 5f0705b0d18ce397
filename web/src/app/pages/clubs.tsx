import type { ReactNode } from 'react';
import { AllClubs } from '@/features/club-lists/all-clubs';
import { StartClubButton } from '@/features/club-lists/start-club-button';
import { useLanguage } from '@/locales/use-language';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <Page>
      <PageTitle page={t('clubs.all.page')} />
      <PageHeading
        title={t('clubs.all.page')}
        intro={t('clubs.all.intro')}
        action={<StartClubButton />}
      />
      <AllClubs />
    </Page>
  );
}
