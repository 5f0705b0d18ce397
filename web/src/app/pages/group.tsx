import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { isOrganiser, type Group } from '@domain/group';
import { GroupView, GroupViewSkeleton } from '@/components/group/group-view';
import { PageTitle } from '@/components/page-title';
import { BookingAction } from '@/features/bookings/booking-action';
import { GroupAccess } from '@/features/bookings/group-access';
import { HeldPlace } from '@/features/bookings/held-place';
import { useStanding } from '@/features/bookings/use-standing';
import { WithGroup } from '@/features/browse/with-group';
import { useNow } from '@/lib/use-now';
import { useViewerTimeZone } from '@/lib/viewer-time-zone';

function GroupPage({ group }: { group: Group }): ReactNode {
  const now = useNow();
  const viewerTimeZone = useViewerTimeZone();
  const standing = useStanding(group);

  return (
    <>
      <PageTitle page={group.groupName} />
      <GroupView
        group={group}
        now={now}
        viewerTimeZone={viewerTimeZone}
        isOwner={isOrganiser(group, standing.data?.uid)}
        access={standing.data && <GroupAccess standing={standing.data} now={now} />}
        action={<BookingAction standing={standing} now={now} />}
        extras={standing.data && <HeldPlace standing={standing.data} now={now} />}
      />
    </>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <WithGroup groupId={id} loading={<GroupViewSkeleton />}>
      {(group) => <GroupPage group={group} />}
    </WithGroup>
  );
}
