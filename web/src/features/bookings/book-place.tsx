import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { isCurrent } from '@domain/bookings/booking';
import { placesLeft } from '@domain/groups/group';
import { useBookingChange } from '@/entities/booking/api/use-booking-change';
import { hoursOrDays } from '@/entities/booking/hours-or-days';
import { PanelButtons, PanelRow } from '@/entities/group/panel-parts';
import { useLanguage } from '@/locales/use-language';
import { createBooking } from './api/create-booking';
import { mostGuests, type Standing } from './booking-state';
import { GuestsSelect } from './guests-select';

/** Books a member and their guests, or puts them in line where they do not fit. */
export function BookPlace({ standing }: { standing: Standing }): ReactNode {
  const { t } = useLanguage();
  const { group, booking, uid = '' } = standing;
  const [chosen, setChosen] = useState(0);
  const most = mostGuests(group);
  const guests = Math.min(chosen, most);
  const left = placesLeft(group);
  const waitlist = 1 + guests > left;

  const done = { booked: t('bookings.booked'), waitlisted: t('bookings.line.joined') };
  const book = useBookingChange(
    { groupId: group.id, userId: uid },
    {
      send: async () => done[(await createBooking({ groupId: group.id, guests, waitlist })).status],
      shownBy: (stored) => isCurrent(stored) && done[stored.status],
      failed: () => t('bookings.failed'),
    },
  );

  return (
    <>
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
        <Button size="large" variant="contained" loading={book.busy} onClick={book.run}>
          {waitlist ? t('bookings.line.join') : t('bookings.actions.open')}
        </Button>
      </PanelButtons>
    </>
  );
}
