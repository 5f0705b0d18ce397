import type { ReactNode } from 'react';
import { JustCreated } from '@/features/group-form/just-created';
import { MyGroups } from '@/features/my-groups/my-groups';
import { useSignedInMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <PageTitle page={t('organise.mine.page')} />
      <PageHeading title={t('organise.mine.page')} intro={t('organise.mine.intro')} />
      <JustCreated />
      <MyGroups uid={useSignedInMember().uid} />
    </>
  );
}
