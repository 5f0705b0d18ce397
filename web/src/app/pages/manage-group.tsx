import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Group } from '@domain/groups/group';
import { OwnGroupPage } from '@/app/own-group-page';
import { AnnouncementsPanel } from '@/features/announcements/announcements-panel';
import { useAttendees } from '@/features/attendees/api/watch-attendees';
import { AttendeeCounts } from '@/features/attendees/attendee-counts';
import { AttendeesPanel } from '@/features/attendees/attendees-panel';
import { ManageHeading } from '@/features/manage/manage-heading';
import { ManageTabs } from '@/features/manage/manage-tabs';
import { MeetingPanel } from '@/features/manage/meeting-panel';
import { SeriesSection } from '@/features/series/series-section';
import { StillComingState } from '@/features/still-coming/still-coming-state';
import { useLanguage } from '@/locales/use-language';

function ManageGroup({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  const { id } = group;
  const booked = useAttendees(id, 'booked');
  const waiting = useAttendees(id, 'waitlisted');

  return (
    <Stack spacing={2} sx={{ maxWidth: 820 }}>
      <ManageHeading group={group} />
      {group.calledOff && (
        <Alert severity="error">{t('manage.calledOff', { reason: group.calledOffReason })}</Alert>
      )}
      <AttendeeCounts group={group} booked={booked.data} />
      <ManageTabs
        panels={{
          people: <AttendeesPanel group={group} booked={booked} waiting={waiting} />,
          announcements: <AnnouncementsPanel groupId={id} />,
          meeting: (
            <MeetingPanel
              group={group}
              stillComing={<StillComingState group={group} />}
              series={group.seriesId && <SeriesSection group={group} seriesId={group.seriesId} />}
            />
          ),
        }}
      />
    </Stack>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <OwnGroupPage groupId={id} page="manage.page" action="manage" refusal="manage.notYours">
      {(group) => <ManageGroup group={group} />}
    </OwnGroupPage>
  );
}
