import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import { placesLeft, type Group } from '@domain/groups/group';
import { hoursOrDays } from '@/entities/booking/hours-or-days';
import { PanelButtons, PanelRow } from '@/entities/group/panel-parts';
import { useLanguage } from '@/locales/use-language';
import { mostGuests } from './booking-state';
import { EarlyLabel, EarlyPlace } from './early-place';
import { GuestsSelect } from './guests-select';
import type { Book } from './use-book';

interface Props {
  group: Group;
  /** Their earlier one, if they have had one. */
  booking: Booking | null | undefined;
  book: Book;
}

/** Books a member and their guests, or puts them in line where they do not fit. */
export function BookPlace({ group, booking, book }: Props): ReactNode {
  const { t } = useLanguage();
  const [chosen, setChosen] = useState(0);
  const most = mostGuests(group);
  const guests = Math.min(chosen, most);
  const left = placesLeft(group);
  const waitlist = 1 + guests > left;

  return (
    <EarlyPlace data-early-booking={book.early ? group.id : undefined}>
      {booking?.status === 'released' && (
        <PanelRow role="status">{t('bookings.released')}</PanelRow>
      )}
      {group.askAt && (
        // A phone's bar can be pressed without ever scrolling to the whole rule.
        <PanelRow sx={{ display: { md: 'none' }, color: 'text.secondary' }}>
          {t('conditions.question.briefRule', hoursOrDays(group.reconfirmHoursBefore))}
        </PanelRow>
      )}
      {most > 0 && (
        <PanelRow>
          <GuestsSelect guests={guests} most={most} onChange={setChosen} />
        </PanelRow>
      )}
      {waitlist && left > 0 && (
        <PanelRow role="status">{t('bookings.guests.tooMany', { places: 1 + guests })}</PanelRow>
      )}
      <PanelButtons>
        {left === 0 && (
          <Button size="large" variant="contained" disabled>
            {t('bookings.actions.full')}
          </Button>
        )}
        <Button
          size="large"
          variant="contained"
          value={waitlist ? 'waitlist' : undefined}
          loading={book.busy}
          onClick={() => book.run({ guests, waitlist })}
        >
          <EarlyLabel early={book.early}>
            {waitlist ? t('bookings.line.join') : t('bookings.actions.open')}
          </EarlyLabel>
        </Button>
      </PanelButtons>
    </EarlyPlace>
  );
}
