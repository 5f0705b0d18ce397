import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { OwnGroupPage } from '@/app/own-group-page';
import { UpdateGroup } from '@/features/group-form/update-group';
import { Page } from '@/ui/page';

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <OwnGroupPage
      groupId={id}
      page="organise.update.page"
      action="edit"
      refusal="organise.update.notYours"
    >
      {(group) => (
        <Page width="medium">
          <UpdateGroup group={group} />
        </Page>
      )}
    </OwnGroupPage>
  );
}
