import type { ReactNode } from 'react';
import { PageHeading } from '@/components/page-heading';
import { PageTitle } from '@/components/page-title';
import { CreateGroup } from '@/features/organise/create-group';
import { organiseWording } from '@/wording/organise';

const wording = organiseWording.create;

export function Component(): ReactNode {
  return (
    <>
      <PageTitle page={wording.page} />
      <PageHeading title={wording.page} intro={wording.intro} />
      <CreateGroup />
    </>
  );
}
