import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { OwnGroupPage } from '@/app/own-group-page';
import { CreateGroup } from '@/features/group-form/create-group';
import { overflowDraft } from '@/features/group-form/overflow-draft';
import { WithDraft } from '@/features/group-form/with-draft';
import { useNow } from '@/lib/use-now';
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

function AnotherDate({ groupId }: { groupId: string }): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  return (
    <OwnGroupPage
      groupId={groupId}
      page="organise.create.page"
      action="announce"
      refusal="organise.overflow.notYours"
    >
      {(group) => (
        <>
          <PageHeading title={t('organise.create.page')} intro={t('organise.overflow.intro')} />
          <WithDraft group={group}>
            {(draft) => (
              <CreateGroup prefilled={overflowDraft(draft, group, now)} overflowOf={group} />
            )}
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
  const overflowOf = search.get('overflow');
  if (overflowOf) return <AnotherDate groupId={overflowOf} />;
  if (from) return <Duplicate groupId={from} />;
  return (
    <>
      <PageTitle page={t('organise.create.page')} />
      <PageHeading title={t('organise.create.page')} intro={t('organise.create.intro')} />
      <CreateGroup key={clubId} clubId={clubId} />
    </>
  );
}
