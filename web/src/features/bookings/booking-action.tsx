import Skeleton from '@mui/material/Skeleton';
import type { ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { PanelButtons } from '@/entities/group/panel-parts';
import type { Live } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { RetryNotice } from '@/ui/retry-notice';
import { BookPlace } from './book-place';
import { bookingState, canBookEarly, type Standing } from './booking-state';
import { Settled } from './settled';
import type { Book } from './use-book';

const WAITING = {
  flex: '1 1 9rem',
  'html[data-early-step] [data-early-booking] ~ &': { display: 'none' },
  'html:not([data-signed-in]) [data-visitors-only] ~ &': { display: 'none' },
};

interface Props {
  group: Group;
  standing: Live<Standing>;
  book: Book;
  now: Date;
  /** The way to verify an address, for a group that asks for that. */
  verify: ReactNode;
  /** "Still coming?", for a member who has yet to answer it. */
  question: (booking: Booking) => ReactNode;
}

/** What the booking panel offers, in each of its states. */
export function BookingAction({ group, standing, book, now, verify, question }: Props): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = standing;
  if (error) return <RetryNotice text={t('bookings.loadFailed')} onRetry={retry} />;

  const waiting = <Skeleton variant="rounded" height={52} sx={WAITING} />;
  // The same element before the standing is known and after, so that no focus or press is lost.
  const place = (
    <>
      <BookPlace group={group} booking={data?.booking} book={book} />
      {book.early && waiting}
    </>
  );
  if (!data) return book.early && canBookEarly(group, now) ? place : waiting;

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
      // Their buttons are in the server's HTML, before it is known who is looking.
      return null;
    case 'unverified':
      return verify;
    case 'open':
      return place;
    case 'asked':
      return data.booking && question(data.booking);
    default:
      return <Settled state={state} standing={data} />;
  }
}
