import type { ReactNode } from 'react';
import { PageTitle } from '@/components/page-title';
import { AllGroupsView } from '@/features/browse/all-groups-view';
import { useAllGroups } from '@/features/browse/use-all-groups';
import { useNow } from '@/lib/use-now';
import { browseWording } from '@/wording/browse';

export function Component(): ReactNode {
  return (
    <>
      <PageTitle page={browseWording.all.page} />
      <AllGroupsView {...useAllGroups()} now={useNow()} />
    </>
  );
}
