import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Skeleton from '@mui/material/Skeleton';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { cannotFit, type Booking } from '@domain/bookings/booking';
import { placesLeft } from '@domain/groups/group';
import { PanelButtons, PanelRow } from '@/entities/group/panel-parts';
import type { Live } from '@/lib/live/use-live';
import type { Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { RetryNotice } from '@/ui/retry-notice';
import { BookPlace } from './book-place';
import { bookingState, type BookingState, type Standing } from './booking-state';
import { LinePosition } from './line-position';

type SettledState = Exclude<
  BookingState,
  'visitor' | 'organiser' | 'open' | 'asked' | 'unverified'
>;

const wayBack = (groupId: string): Origin => ({ from: paths.group(groupId) });

/** Nothing to press: a disabled button says why, and a line adds what it leaves out. */
function Settled({ state, standing }: { state: SettledState; standing: Standing }): ReactNode {
  const { t } = useLanguage();
  const { group, booking, uid } = standing;
  const full = (state === 'booked' || state === 'waiting') && placesLeft(group) === 0;
  return (
    <>
      {state === 'booked' && full && (
        <PanelRow role="status" sx={{ color: 'success.main', fontWeight: 600 }}>
          {t('bookings.amongTheFull')}
        </PanelRow>
      )}
      {state === 'waiting' && booking && (
        <PanelRow role="status" sx={{ color: 'warning.main', fontWeight: 600 }}>
          {cannotFit(booking, group) ? (
            t('bookings.line.cannotFit', { places: booking.places, max: group.maxMembers })
          ) : (
            <LinePosition booking={booking} />
          )}
        </PanelRow>
      )}
      {state === 'closed' && uid === undefined && (
        <PanelRow>
          <Link component={RouterLink} to={paths.signIn} state={wayBack(group.id)}>
            {t('bookings.bookedAlready')}
          </Link>
        </PanelRow>
      )}
      {state === 'banned' && <PanelRow role="status">{t('bookings.banned')}</PanelRow>}
      {state === 'removed' && (
        <PanelRow role="status">
          {t(`bookings.removedFrom.${group.seriesId ? 'series' : 'group'}`)}
        </PanelRow>
      )}
      <PanelButtons>
        <Button size="large" variant="contained" disabled>
          {t(`bookings.actions.${full ? 'full' : state}`)}
        </Button>
      </PanelButtons>
    </>
  );
}

interface Props {
  standing: Live<Standing>;
  now: Date;
  /** The way to verify an address, for a group that asks for that. */
  verify: ReactNode;
  /** "Still coming?", for a member who has yet to answer it. */
  question: (booking: Booking) => ReactNode;
}

/** What the booking panel offers, in each of its states. */
export function BookingAction({ standing, now, verify, question }: Props): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = standing;
  if (error) return <RetryNotice text={t('bookings.loadFailed')} onRetry={retry} />;
  if (!data) return <Skeleton variant="rounded" height={52} sx={{ flex: '1 1 9rem' }} />;

  const { id, calledOff } = data.group;
  const state = bookingState(data, now);
  switch (state) {
    case 'organiser':
      return (
        <PanelButtons>
          {!calledOff && (
            <LinkButton size="large" variant="outlined" to={paths.updateGroup(id)}>
              {t('bookings.editGroup')}
            </LinkButton>
          )}
          <LinkButton size="large" to={paths.manageGroup(id)}>
            {t('bookings.manage')}
          </LinkButton>
        </PanelButtons>
      );
    case 'visitor':
      return (
        <PanelButtons>
          <LinkButton size="large" to={paths.signIn} state={wayBack(id)}>
            {t('bookings.actions.visitor')}
          </LinkButton>
        </PanelButtons>
      );
    case 'unverified':
      return verify;
    case 'open':
      return <BookPlace standing={data} />;
    case 'asked':
      return data.booking && question(data.booking);
    default:
      return <Settled state={state} standing={data} />;
  }
}
