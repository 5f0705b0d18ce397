import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { PanelButtons, PanelRow } from '@/entities/group/panel-parts';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import type { BookingState, Standing } from './booking-state';
import { TicketLink } from './ticket-link';

type SettledState = Exclude<
  BookingState,
  'visitor' | 'organiser' | 'open' | 'asked' | 'unverified'
>;

/** Nothing to book: the way to their ticket, or else a disabled button and a line that say why. */
export function Settled({
  state,
  standing,
}: {
  state: SettledState;
  standing: Standing;
}): ReactNode {
  const { t } = useLanguage();
  const { group, uid } = standing;
  if (state === 'booked' || state === 'waiting' || state === 'requested')
    return <TicketLink kind={state} />;
  return (
    <>
      {(state === 'closed' || state === 'not-open') && uid === undefined && (
        <PanelRow>
          <Link component={RouterLink} to={paths.signIn} state={{ from: paths.group(group.id) }}>
            {t(state === 'closed' ? 'bookings.bookedAlready' : 'bookings.signInAhead')}
          </Link>
        </PanelRow>
      )}
      {(state === 'banned' || state === 'declined' || state === 'lapsed') && (
        <PanelRow role="status">{t(`bookings.${state}`)}</PanelRow>
      )}
      {state === 'removed' && (
        <PanelRow role="status">
          {t(`bookings.removedFrom.${group.seriesId ? 'series' : 'group'}`)}
        </PanelRow>
      )}
      <PanelButtons>
        <Button size="large" variant="contained" disabled>
          {t(`bookings.actions.${state}`)}
        </Button>
      </PanelButtons>
    </>
  );
}
