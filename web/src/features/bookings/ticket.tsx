import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import { DoorOpen, Navigation, QrCode, Video } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { holdsPlace, isRequest } from '@domain/bookings/booking';
import { isUpcoming, type Access, type Group } from '@domain/groups/group';
import { Tile } from '@/entities/group/date-tile';
import { directionsUrl } from '@/entities/group/directions';
import { Fact, WhenFact, WhereFact } from '@/entities/group/facts';
import type { Live } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { LazyPart, lazySection } from '@/ui/lazy-part';
import { RetryNotice } from '@/ui/retry-notice';
import { ShareButton } from '@/ui/share-button';
import type { BookedGroup } from './arrange-bookings';
import { canCheckIn, ticketKind } from './booking-state';
import { CheckInDialog } from './check-in-dialog';
import { TicketHeading } from './ticket-heading';
import { TicketBody, TicketButtons, TicketCard, TicketFacts, TicketStub } from './ticket-parts';

const DrawFact = lazySection(async () => (await import('./draw-fact')).DrawFact);
const FeeFact = lazySection(async () => (await import('./fee-fact')).FeeFact);
const OwnAnswers = lazySection(async () => (await import('./own-answers')).OwnAnswers);

const SMALL = { size: 'small', variant: 'outlined' } as const;
const ELSEWHERE = { target: '_blank', rel: 'noreferrer' } as const;

function JoinButton({ group, href }: { group: Group; href: string | undefined }): ReactNode {
  const { t, format } = useLanguage();
  if (!href) return <Skeleton variant="rounded" width={160} height={44} />;
  return (
    <Button
      {...ELSEWHERE}
      href={href}
      size="small"
      variant="contained"
      startIcon={<Video size={18} />}
    >
      {t('bookings.access.join', { time: format.time(group.startsAt, browserTimeZone()) })}
    </Button>
  );
}

interface Props extends BookedGroup {
  access: Live<Access>;
  now: Date;
  /** The button that adds the group to a calendar. */
  calendar: ReactNode;
  /** Above when and where. */
  lead?: ReactNode;
  /** Whether others see that they are going. */
  shown?: ReactNode;
  /** Further controls for the stub. */
  children?: ReactNode;
  /** For the card's own element. */
  card?: ComponentProps<'section'>;
}

/** What a member needs for a group that is to come or happening, with a place or hoping for one. */
export function Ticket(props: Props): ReactNode {
  const { group, booking, access, now, calendar, lead, shown, children, card } = props;
  const { t } = useLanguage();
  const [showsCode, setShowsCode] = useState(false);
  const placed = holdsPlace(booking);
  const kind = ticketKind(booking);
  const online = group.meetingType === 'online';
  const toCome = isUpcoming(group, now);
  const hasCode = canCheckIn(booking, group, now);
  // An organiser who waits has them too.
  const { meetLink, arrivalNote, paymentLink } =
    (isRequest(booking) ? undefined : access.data) ?? {};
  const joins = online && !access.error && (placed || meetLink !== undefined);

  return (
    <TicketCard aria-label={t(`ticket.${kind}.label`)} data-kind={kind} {...card}>
      <TicketHeading group={group} booking={booking} now={now} />
      <TicketBody>
        {lead}
        <TicketFacts>
          {(group.drawAt ?? booking.draw) && (
            <LazyPart>
              <DrawFact group={group} booking={booking} now={now} />
            </LazyPart>
          )}
          <WhenFact group={group} viewerTimeZone={browserTimeZone()} />
          <WhereFact group={group}>
            {online && !placed && !joins && t('bookings.access.closed')}
          </WhereFact>
          {arrivalNote && (
            <Fact
              tile={
                <Tile>
                  <DoorOpen size={22} />
                </Tile>
              }
              title={t('bookings.access.arrivalNote')}
            >
              <Box dir="auto" sx={{ whiteSpace: 'pre-line' }}>
                {arrivalNote}
              </Box>
            </Fact>
          )}
          {(group.price || (placed && paymentLink)) && (
            <LazyPart>
              <FeeFact group={group} booking={booking} link={paymentLink} />
            </LazyPart>
          )}
        </TicketFacts>
        {access.error && <RetryNotice text={t('bookings.access.failed')} onRetry={access.retry} />}
        <TicketButtons>
          {joins && <JoinButton group={group} href={meetLink} />}
          {!online && !isRequest(booking) && (
            <Button
              {...SMALL}
              {...ELSEWHERE}
              href={directionsUrl(group)}
              startIcon={<Navigation size={18} />}
            >
              {t('ticket.directions')}
            </Button>
          )}
          {toCome && calendar}
          {toCome && (
            <ShareButton title={group.groupName} path={paths.group(group.id)}>
              {t(group.visibility === 'members' ? 'ticket.inviteMember' : 'ticket.invite')}
            </ShareButton>
          )}
        </TicketButtons>
        {shown}
        {(group.questions.length > 0 || group.hasAnswers) && (
          <LazyPart>
            <OwnAnswers group={group} booking={booking} />
          </LazyPart>
        )}
      </TicketBody>
      <TicketStub>
        {hasCode && (
          <Button {...SMALL} startIcon={<QrCode size={18} />} onClick={() => setShowsCode(true)}>
            {t('bookings.checkIn.action')}
          </Button>
        )}
        {children}
      </TicketStub>
      {showsCode && hasCode && (
        <CheckInDialog group={group} booking={booking} onClose={() => setShowsCode(false)} />
      )}
    </TicketCard>
  );
}
