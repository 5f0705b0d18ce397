import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { OwnGroupPage } from '@/app/own-group-page';
import { CreateGroup } from '@/features/group-form/create-group';
import { WithDraft } from '@/features/group-form/with-draft';
import { useLanguage } from '@/locales/use-language';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

function Duplicate({ groupId }: { groupId: string }): ReactNode {
  const { t } = useLanguage();
  return (
    <OwnGroupPage
      groupId={groupId}
      page="organise.create.page"
      action="manage"
      refusal="organise.create.notYours"
    >
      {(group) => (
        <>
          <PageHeading title={t('organise.create.page')} intro={t('organise.create.copyIntro')} />
          <WithDraft group={group}>
            {(draft) => <CreateGroup prefilled={{ ...draft, startDate: '' }} />}
          </WithDraft>
        </>
      )}
    </OwnGroupPage>
  );
}

export function Component(): ReactNode {
  const { t } = useLanguage();
  const [search] = useSearchParams();
  const from = search.get('from');
  const clubId = search.get('club') ?? '';
  if (from) return <Duplicate groupId={from} />;
  return (
    <>
      <PageTitle page={t('organise.create.page')} />
      <PageHeading title={t('organise.create.page')} intro={t('organise.create.intro')} />
      <CreateGroup key={clubId} clubId={clubId} />
    </>
  );
}
