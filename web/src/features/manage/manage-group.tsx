import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import { useMemo, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import type { Group } from '@domain/groups/group';
import { useLive } from '@/lib/live/use-live';
import { manageWording as wording } from '@/wording/manage';
import { Announcements } from './announcements';
import { Counts } from './counts';
import { ManageHeading } from './manage-heading';
import { ManageTabs } from './manage-tabs';
import { MeetingPanel } from './meeting-panel';
import { People } from './people';
import { watchAttendees } from './watch-attendees';

/** For an organiser of the group. */
export function ManageGroup({ group }: { group: Group }): ReactNode {
  const firestore = useFirestore();
  const { id } = group;
  const booked = useLive(useMemo(() => watchAttendees(firestore, id, 'booked'), [firestore, id]));
  const waiting = useLive(
    useMemo(() => watchAttendees(firestore, id, 'waitlisted'), [firestore, id]),
  );

  return (
    <Stack spacing={2} sx={{ maxWidth: 820 }}>
      <ManageHeading group={group} />
      {group.calledOff && (
        <Alert severity="error">{wording.calledOff(group.calledOffReason)}</Alert>
      )}
      <Counts group={group} booked={booked.data} />
      <ManageTabs
        panels={{
          people: <People group={group} booked={booked} waiting={waiting} />,
          announcements: <Announcements groupId={id} />,
          meeting: <MeetingPanel group={group} />,
        }}
      />
    </Stack>
  );
}
