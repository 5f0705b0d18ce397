import type { ReactNode } from 'react';
import { MyClubs } from '@/features/club-lists/my-clubs';
import { StartClubButton } from '@/features/club-lists/start-club-button';
import { useSignedInMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <PageTitle page={t('clubs.mine.page')} />
      <PageHeading
        title={t('clubs.mine.page')}
        intro={t('clubs.mine.intro')}
        action={<StartClubButton />}
      />
      <MyClubs uid={useSignedInMember().uid} />
    </>
  );
}
