import type { ReactNode } from 'react';
import { ComingUp } from '@/features/browse/coming-up';
import { OverviewCounts } from '@/features/overview/overview-counts';
import { useSignedInMember } from '@/lib/member';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';
import { overviewWording as wording } from '@/wording/overview';

export function Component(): ReactNode {
  const { uid, displayName } = useSignedInMember();
  return (
    <>
      <PageTitle page={wording.page} />
      <PageHeading title={wording.welcome(displayName)} intro={wording.intro} />
      <OverviewCounts uid={uid} />
      <ComingUp />
    </>
  );
}
