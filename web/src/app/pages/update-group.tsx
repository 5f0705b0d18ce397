import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Page } from '@/components/layout/page';
import { PageHeading } from '@/components/page-heading';
import { PageTitle } from '@/components/page-title';
import { Spinner } from '@/components/spinner';
import { WithGroup } from '@/features/browse/with-group';
import { OrganiserOnly } from '@/features/organise/organiser-only';
import { UpdateGroup } from '@/features/organise/update-group';
import { organiseWording } from '@/wording/organise';

const wording = organiseWording.update;

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <WithGroup groupId={id} loading={<Spinner />}>
      {(group) => (
        <Page width="narrow">
          <PageTitle page={wording.page} />
          <OrganiserOnly group={group} refusal={wording.notYours}>
            <PageHeading title={wording.page} intro={wording.intro} />
            <UpdateGroup group={group} />
          </OrganiserOnly>
        </Page>
      )}
    </WithGroup>
  );
}
