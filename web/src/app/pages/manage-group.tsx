import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Group } from '@domain/groups/group';
import { calledOffReason } from '@domain/groups/shortfall';
import { OwnGroupPage } from '@/app/own-group-page';
import { useAttendees } from '@/entities/booking/api/watch-attendees';
import type { May } from '@/entities/group/api/use-may';
import { AwaitingApproval } from '@/entities/site/awaiting-approval';
import { AnnouncementsPanel } from '@/features/announcements/announcements-panel';
import { AttendeeCounts } from '@/features/attendees/attendee-counts';
import { AttendeesPanel } from '@/features/attendees/attendees-panel';
import { CoOrganisers } from '@/features/co-organisers/co-organisers';
import { InvitationCard } from '@/features/manage/invitation-card';
import { ManageHeading } from '@/features/manage/manage-heading';
import { MeetingPanel } from '@/features/manage/meeting-panel';
import { OfferAnotherDate } from '@/features/manage/offer-another-date';
import { WaysBack } from '@/features/manage/ways-back';
import { ClosedRequests } from '@/features/requests/closed-requests';
import { RequestsPanel } from '@/features/requests/requests-panel';
import { SeriesSection } from '@/features/series/series-section';
import { StillComingState } from '@/features/still-coming/still-coming-state';
import { useLanguage } from '@/locales/use-language';
import { HEADER_HEIGHT } from '@/theme/tokens';
import { TabPanels } from '@/ui/tab-panels';

/** Only where it takes no room from the list. */
const ASIDE = {
  position: 'sticky',
  top: `calc(${HEADER_HEIGHT} + 24px)`,
  width: 268,
  '@media (width < 1320px)': { display: 'none' },
};

/** A door helper gets the list alone. */
function ManageGroup({ group, may }: { group: Group; may: May }): ReactNode {
  const { t } = useLanguage();
  const { id } = group;
  const booked = useAttendees(id, 'booked');
  const waiting = useAttendees(id, 'waitlisted');
  const people = (
    <AttendeesPanel
      group={group}
      may={may}
      booked={booked}
      waiting={waiting}
      requests={(filter) => <RequestsPanel group={group} filter={filter} />}
      closedRequests={(filter) => (
        <>
          {group.admission !== 'first-come' && (
            <ClosedRequests group={group} filter={filter} status="lapsed" />
          )}
          <ClosedRequests group={group} filter={filter} status="declined" />
        </>
      )}
    />
  );
  const meeting = (
    <MeetingPanel
      group={group}
      stillComing={<StillComingState group={group} />}
      series={group.seriesId && <SeriesSection group={group} seriesId={group.seriesId} />}
      coOrganisers={<CoOrganisers group={group} may={may} />}
    />
  );
  const panels = [
    { name: 'people', label: t('manage.tabs.people'), content: people },
    {
      name: 'announcements',
      label: t('manage.tabs.announcements'),
      content: <AnnouncementsPanel group={group} />,
    },
    { name: 'meeting', label: t('manage.tabs.meeting'), content: meeting },
  ];

  return (
    <Box sx={{ display: 'flex', alignItems: 'start', gap: 4 }}>
      <Stack spacing={2} sx={{ flex: 1, minWidth: 0, maxWidth: 820 }}>
        <ManageHeading group={group} />
        {!may('manage') && <WaysBack group={group} />}
        {group.calledOff && (
          <Alert severity="error">
            {t('manage.calledOff', { reason: calledOffReason(group, t) })}
          </Alert>
        )}
        {group.awaitsApproval && may('manage') && <AwaitingApproval kind="group" />}
        <AttendeeCounts group={group} booked={booked.data} />
        {may('announce') && <OfferAnotherDate group={group} />}
        {may('manage') ? <TabPanels label={t('manage.page')} panels={panels} /> : people}
      </Stack>
      <Box sx={ASIDE}>
        <InvitationCard group={group} />
      </Box>
    </Box>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <OwnGroupPage groupId={id} page="manage.page" action="see-attendees" refusal="manage.notYours">
      {(group, may) => <ManageGroup group={group} may={may} />}
    </OwnGroupPage>
  );
}
