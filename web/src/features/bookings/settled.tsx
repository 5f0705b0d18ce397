import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { cannotFit } from '@domain/bookings/booking';
import { placesLeft } from '@domain/groups/group';
import { PanelButtons, PanelRow } from '@/entities/group/panel-parts';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import type { BookingState, Standing } from './booking-state';
import { LinePosition } from './line-position';

type SettledState = Exclude<
  BookingState,
  'visitor' | 'organiser' | 'open' | 'asked' | 'unverified'
>;

/** Nothing to press: a disabled button says why, and a line adds what it leaves out. */
export function Settled({
  state,
  standing,
}: {
  state: SettledState;
  standing: Standing;
}): ReactNode {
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
          <Link component={RouterLink} to={paths.signIn} state={{ from: paths.group(group.id) }}>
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
