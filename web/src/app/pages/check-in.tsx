import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { OwnGroupPage } from '@/app/own-group-page';
import { CheckIn } from '@/features/check-in/check-in';
import { checkInWording } from '@/wording/check-in';

export function Component(): ReactNode {
  const { id = '', uid = '' } = useParams();
  return (
    <OwnGroupPage groupId={id} wording={checkInWording}>
      {(group) => <CheckIn key={uid} group={group} userId={uid} />}
    </OwnGroupPage>
  );
}
