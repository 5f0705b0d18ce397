import type { ReactNode } from 'react';
import { PageHeading } from '@/components/page-heading';
import { PageTitle } from '@/components/page-title';
import { MyGroups } from '@/features/organise/my-groups';
import { useSignedInMember } from '@/lib/member';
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
