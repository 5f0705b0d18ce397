import type { ReactNode } from 'react';
import { MyGroups } from '@/features/my-groups/my-groups';
import { useSignedInMember } from '@/lib/member';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';
import { organiseWording } from '@/wording/organise';

const wording = organiseWording.mine;

export function Component(): ReactNode {
  return (
    <>
      <PageTitle page={wording.page} />
      <PageHeading title={wording.page} intro={wording.intro} />
      <MyGroups uid={useSignedInMember().uid} />
    </>
  );
}
