import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { CircleCheck, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { cannotFit, hasConfirmed, isWaiting } from '@domain/bookings/booking';
import { placesLeft } from '@domain/groups/group';
import type { Translate } from '@domain/language/messages';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import type { BookedGroup } from './arrange-bookings';
import { answerDue } from './booking-state';
import { LinePosition } from './line-position';
import { TicketHead } from './ticket-parts';
import { waitingAdvice } from './waiting-advice';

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
  const waiting = isWaiting(props.booking);
  const Icon = waiting ? Hourglass : CircleCheck;
  return (
    <TicketHead>
      <Box role="status" sx={{ flex: '1 1 14rem' }}>
        <Typography
          variant="h2"
          component="p"
          sx={{ display: 'flex', alignItems: 'center', gap: 1.25, mb: 0.75 }}
        >
          <Icon size={26} />
          {t(`ticket.${waiting ? 'waiting' : 'booked'}.title`)}
        </Typography>
        <Typography variant="body2">
          {waiting ? <WaitingText {...props} /> : placeText(props, t)}
        </Typography>
      </Box>
      <Box sx={STAMPS}>
        {!waiting && <span>{t('bookings.actions.booked')}</span>}
        {placesLeft(props.group) === 0 && <span>{t('bookings.actions.full')}</span>}
        {props.group.seriesId && <span>{t('ticket.thisDateOnly')}</span>}
      </Box>
    </TicketHead>
  );
}
