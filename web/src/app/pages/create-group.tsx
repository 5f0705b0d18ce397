import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { OwnGroupPage } from '@/app/own-group-page';
import { CreateGroup } from '@/features/group-form/create-group';
import { WithDraft } from '@/features/group-form/with-draft';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';
import { organiseWording } from '@/wording/organise';

const wording = organiseWording.create;

function Duplicate({ groupId }: { groupId: string }): ReactNode {
  return (
    <OwnGroupPage groupId={groupId} wording={wording}>
      {(group) => (
        <>
          <PageHeading title={wording.page} intro={wording.copyIntro} />
          <WithDraft group={group}>
            {(draft) => <CreateGroup prefilled={{ ...draft, startDate: '' }} />}
          </WithDraft>
        </>
      )}
    </OwnGroupPage>
  );
}

export function Component(): ReactNode {
  const from = useSearchParams()[0].get('from');
  if (from) return <Duplicate groupId={from} />;
  return (
    <>
      <PageTitle page={wording.page} />
      <PageHeading title={wording.page} intro={wording.intro} />
      <CreateGroup />
    </>
  );
}
