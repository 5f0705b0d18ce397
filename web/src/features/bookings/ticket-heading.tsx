import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { CircleCheck, Hand, Hourglass } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { cannotFit, hasConfirmed } from '@domain/bookings/booking';
import { placesLeft } from '@domain/groups/group';
import type { Translate } from '@domain/language/messages';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { LazyPart } from '@/ui/lazy-part';
import type { BookedGroup } from './arrange-bookings';
import { answerDue, ticketKind } from './booking-state';
import { LinePosition } from './line-position';
import { TicketHead } from './ticket-parts';
import { waitingAdvice } from './waiting-advice';

const RequestText = lazy(async () => ({ default: (await import('./request-text')).RequestText }));

const ICONS = { booked: CircleCheck, waiting: Hourglass, requested: Hand };

type Props = BookedGroup & { now: Date };

const STAMPS = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 0.75,
  mt: 0.5,
  '&:empty': { display: 'none' },
  span: {
    px: 1.25,
    py: 0.25,
    border: '1px solid',
    borderRadius: RADIUS.pill,
    typography: 'caption',
    fontWeight: 600,
  },
};

function placeText({ booking, group, now }: Props, t: Translate): string {
  const holds = t('bookings.holds', { places: booking.places, guests: booking.places - 1 });
  if (booking.checkedInAt) return `${holds} ${t('bookings.checkIn.done')}`;
  if (answerDue(booking, group, now)) return `${holds} ${t('ticket.asked')}`;
  return hasConfirmed(booking, group) ? `${holds} ${t('bookings.stillComing')}` : holds;
}

function WaitingText({ booking, group, now }: Props): ReactNode {
  const { t } = useLanguage();
  const { places } = booking;
  const advice = waitingAdvice(booking, group, now, t);
  if (cannotFit(booking, group)) {
    return (
      <>
        <b>{t('bookings.line.cannotFit', { places, max: group.maxMembers })}</b> {advice}
      </>
    );
  }
  return (
    <>
      <b>
        <LinePosition booking={booking} />
      </b>{' '}
      {advice ?? t('bookings.line.promise', { places })}
    </>
  );
}

/** Where a member stands. A change, such as a place that comes free for them, is announced. */
export function TicketHeading(props: Props): ReactNode {
  const { t } = useLanguage();
  const kind = ticketKind(props.booking);
  const Icon = ICONS[kind];
  return (
    <TicketHead>
      <Box role="status" sx={{ flex: '1 1 14rem' }}>
        <Typography
          variant="h2"
          component="p"
          sx={{ display: 'flex', alignItems: 'center', gap: 1.25, mb: 0.75 }}
        >
          <Icon size={26} />
          {t(`ticket.${kind}.title`)}
        </Typography>
        <Typography variant="body2">
          {kind === 'booked' && placeText(props, t)}
          {kind === 'waiting' && <WaitingText {...props} />}
          {kind === 'requested' && (
            <LazyPart>
              <RequestText {...props} />
            </LazyPart>
          )}
        </Typography>
      </Box>
      <Box sx={STAMPS}>
        {kind === 'booked' && <span>{t('bookings.actions.booked')}</span>}
        {props.booking.paidAt && <span>{t('bookings.paid')}</span>}
        {placesLeft(props.group) === 0 && <span>{t('bookings.actions.full')}</span>}
        {props.group.seriesId && <span>{t('ticket.thisDateOnly')}</span>}
      </Box>
    </TicketHead>
  );
}
