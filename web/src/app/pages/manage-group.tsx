import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { OwnGroupPage } from '@/app/own-group-page';
import { ManageGroup } from '@/features/manage/manage-group';
import { manageWording } from '@/wording/manage';

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <OwnGroupPage groupId={id} wording={manageWording}>
      {(group) => <ManageGroup group={group} />}
    </OwnGroupPage>
  );
}
