import { lazy, useCallback, useDeferredValue, useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { holdsPlace, isActive } from '@domain/bookings/booking';
import { hasOpened } from '@domain/groups/admission';
import { groupStatus, isUpcoming, placesLeft, type Group } from '@domain/groups/group';
import { RESTRICTED } from '@/entities/group/api/use-if-open';
import { Restricted } from '@/entities/group/restricted';
import { WithGroup } from '@/entities/group/with-group';
import { useSeriesIfOpen } from '@/entities/series/api/watch-series';
import { BookingAction } from '@/features/bookings/booking-action';
import { allows, couldAsk } from '@/features/bookings/booking-state';
import { DateCaption } from '@/features/bookings/date-caption';
import { Duties } from '@/features/bookings/duties';
import { MeetLink } from '@/features/bookings/meet-link';
import { useAccess } from '@/features/bookings/use-access';
import { useBook } from '@/features/bookings/use-book';
import { useStanding } from '@/features/bookings/use-standing';
import { BookByMail, VisitorButtons } from '@/features/bookings/visitor-booking';
import { AddToCalendar } from '@/features/calendar/add-to-calendar';
import { ConversationSection } from '@/features/conversation/conversation-section';
import { GroupView, GroupViewSkeleton } from '@/features/group-page/group-view';
import { CountFirst } from '@/features/group-page/count-first';
import { ReportButton } from '@/features/report/report-button';
import { NextMeeting } from '@/features/series/next-meeting';
import { SeriesDates } from '@/features/series/series-dates';
import { AnswerQuestion } from '@/features/still-coming/answer-question';
import { useMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useViewerTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { LazyPart, lazySection } from '@/ui/lazy-part';
import { PageTitle } from '@/ui/page-title';
import { ShareButton } from '@/ui/share-button';
import { GroupPeople } from './group-people';

// It answers Book Now, so a failure must show at once.
const GroupForMembers = lazy(async () => ({
  default: (await import('./group-for-members')).GroupForMembers,
}));

const GroupConversation = lazySection(
  async () => (await import('./group-conversation')).GroupConversation,
);

const VerifyToBook = lazySection(async () => (await import('./group-verify')).VerifyToBook);

const DrawStanding = lazySection(
  async () => (await import('@/features/bookings/draw-standing')).DrawStanding,
);

const MoreDates = lazySection(
  async () => (await import('@/features/more-dates/more-dates')).MoreDates,
);

function GroupPage({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  const viewerTimeZone = useViewerTimeZone();
  const standing = useStanding(group);
  const book = useBook(group, standing);
  const access = useAccess(standing.data);
  const { data: found } = useSeriesIfOpen(group.seriesId);
  const series = found === RESTRICTED ? null : found;
  const isOrganiser = standing.data !== undefined && allows(standing.data, 'manage');
  const openToVisitor = !useMember() && isUpcoming(group, now) && hasOpened(group, now);

  const [seenUnbooked, setSeenUnbooked] = useState<string>();
  if (standing.data?.uid && !isActive(standing.data.booking) && seenUnbooked !== group.id)
    setSeenUnbooked(group.id);

  const own = standing.data?.booking;
  const hasOwnPart = isOrganiser || isActive(own) || own?.status === 'turned-away';
  // People and talk wait for the viewer's own part, so that they never hold up a ticket or a button.
  const [ownShown, setOwnShown] = useState(false);
  const markReady = useCallback(() => setOwnShown(true), []);
  if (standing.data && !hasOwnPart && !ownShown) setOwnShown(true);
  const ready = useDeferredValue(ownShown);

  // A listener that is already open may outlast the right to it.
  if (standing.data && !allows(standing.data, 'see')) return <Restricted />;

  const action = (
    <>
      {standing.data && <Duties standing={standing.data} />}
      {series && <NextMeeting group={group} series={series} now={now} />}
      {openToVisitor && <VisitorButtons group={group} />}
      <BookingAction
        group={group}
        standing={standing}
        book={book}
        now={now}
        question={(booking) => <AnswerQuestion group={group} booking={booking} now={now} />}
        verify={
          <LazyPart>
            <VerifyToBook />
          </LazyPart>
        }
      />
    </>
  );
  const tools = (
    <>
      {isUpcoming(group, now) && <AddToCalendar group={group} />}
      <ShareButton title={group.groupName} path={paths.group(group.id)}>
        {t('share.share')}
      </ShareButton>
    </>
  );
  const drawStanding = standing.data?.uid && couldAsk(standing.data, now) && (
    <LazyPart>
      <DrawStanding group={group} userId={standing.data.uid} />
    </LazyPart>
  );
  const forMembers = standing.data && hasOwnPart && (
    <LazyPart onFailure={markReady}>
      <GroupForMembers
        standing={standing.data}
        access={access}
        now={now}
        justBooked={seenUnbooked === group.id || book.pressedEarly}
        onShown={markReady}
      />
    </LazyPart>
  );

  // Someone who has a place needs no other, until the meeting is over or off.
  const status = groupStatus(group, now);
  const isOver = status === 'done' || status === 'called-off';
  const isClosed = (status === 'happening' || placesLeft(group) === 0) && !holdsPlace(own);
  const moreDates = standing.data && !isOrganiser && (isOver || isClosed) && (
    <LazyPart>
      <MoreDates group={group} now={now} />
    </LazyPart>
  );

  const otherDates = series && (
    <SeriesDates
      group={group}
      series={series}
      now={now}
      caption={(meeting) => (
        <DateCaption
          meeting={meeting}
          among={ready ? series.meetings : []}
          timeZone={group.timeZone}
          now={now}
        />
      )}
    />
  );

  return (
    <>
      <PageTitle page={group.groupName} />
      <GroupView
        group={group}
        now={now}
        viewerTimeZone={viewerTimeZone}
        isOrganiser={isOrganiser}
        access={
          standing.data && (
            <MeetLink standing={standing.data} href={access.data?.meetLink} now={now} />
          )
        }
        action={action}
        drawStanding={drawStanding}
        tools={tools}
        footnote={!isOrganiser && <ReportButton kind="group" group={group} />}
        forVisitors={openToVisitor && <BookByMail key={group.id} group={group} now={now} />}
        forMembers={forMembers}
        moreDates={moreDates}
        people={
          <GroupPeople group={group} standing={ready ? standing.data : undefined} now={now} />
        }
        conversation={
          <ConversationSection key={group.id} group={group} ready={ready}>
            <GroupConversation standing={standing.data} now={now} />
          </ConversationSection>
        }
        otherDates={otherDates}
      />
    </>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <WithGroup groupId={id} loading={<GroupViewSkeleton />}>
      {(group) => <CountFirst group={group} Page={GroupPage} />}
    </WithGroup>
  );
}
