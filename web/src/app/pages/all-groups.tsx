import type { ReactNode } from 'react';
import { AllGroupsView } from '@/features/browse/all-groups-view';
import { useAllGroups } from '@/features/browse/use-all-groups';
import { useNow } from '@/lib/use-now';
import { PageTitle } from '@/ui/page-title';
import { browseWording } from '@/wording/browse';

export function Component(): ReactNode {
  return (
    <>
      <PageTitle page={browseWording.all.page} />
      <AllGroupsView {...useAllGroups()} now={useNow()} />
    </>
  );
}
