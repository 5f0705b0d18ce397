import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { OwnGroupPage } from '@/app/own-group-page';
import { CheckIn } from '@/features/check-in/check-in';

export function Component(): ReactNode {
  const { id = '', uid = '' } = useParams();
  return (
    <OwnGroupPage groupId={id} page="checkIn.page" action="check-in" refusal="checkIn.notYours">
      {(group) => <CheckIn key={uid} group={group} userId={uid} />}
    </OwnGroupPage>
  );
}
