import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { isOrganiser, type Group } from '@domain/group';
import { EmptyState } from '@/components/empty-state';
import { Page } from '@/components/layout/page';
import { LinkButton } from '@/components/link-button';
import { PageHeading } from '@/components/page-heading';
import { PageTitle } from '@/components/page-title';
import { Spinner } from '@/components/spinner';
import { WithGroup } from '@/features/browse/with-group';
import { UpdateGroup } from '@/features/organise/update-group';
import { useSignedInMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { organiseWording } from '@/wording/organise';

const wording = organiseWording.update;

function UpdateGroupPage({ group }: { group: Group }): ReactNode {
  const { uid } = useSignedInMember();
  return (
    <Page width="narrow">
      <PageTitle page={wording.page} />
      {isOrganiser(group, uid) ? (
        <>
          <PageHeading title={wording.page} intro={wording.intro} />
          <UpdateGroup group={group} />
        </>
      ) : (
        <EmptyState
          picture="lost"
          heading="h1"
          title={wording.notYours}
          action={<LinkButton to={paths.group(group.id)}>{wording.view}</LinkButton>}
        />
      )}
    </Page>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <WithGroup groupId={id} loading={<Spinner />}>
      {(group) => <UpdateGroupPage group={group} />}
    </WithGroup>
  );
}
