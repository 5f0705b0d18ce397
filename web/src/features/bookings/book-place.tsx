import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { isCurrent } from '@domain/bookings/booking';
import { placesLeft } from '@domain/groups/group';
import { useBookingChange } from '@/entities/booking/api/use-booking-change';
import { PanelButtons, PanelRow } from '@/entities/group/panel-parts';
import { bookingWording as wording } from '@/wording/bookings';
import { conditionsWording } from '@/wording/conditions';
import { createBooking } from './api/create-booking';
import { mostGuests, type Standing } from './booking-state';
import { GuestsSelect } from './guests-select';

const DONE = { booked: wording.booked, waitlisted: wording.line.joined };

/** Books a member and their guests, or puts them in line where they do not fit. */
export function BookPlace({ standing }: { standing: Standing }): ReactNode {
  const { group, booking, uid = '' } = standing;
  const [chosen, setChosen] = useState(0);
  const most = mostGuests(group);
  const guests = Math.min(chosen, most);
  const left = placesLeft(group);
  const waitlist = 1 + guests > left;

  const book = useBookingChange(
    { groupId: group.id, userId: uid },
    {
      send: async () => DONE[(await createBooking({ groupId: group.id, guests, waitlist })).status],
      shownBy: (stored) => isCurrent(stored) && DONE[stored.status],
      failed: () => wording.failed,
    },
  );

  return (
    <>
      {booking?.status === 'released' && <PanelRow role="status">{wording.released}</PanelRow>}
      {group.askAt && (
        // A phone's bar can be pressed without ever scrolling to the whole rule.
        <PanelRow sx={{ display: { md: 'none' }, color: 'text.secondary' }}>
          {conditionsWording.question.briefRule(group.reconfirmHoursBefore)}
        </PanelRow>
      )}
      {most > 0 && (
        <PanelRow>
          <GuestsSelect guests={guests} most={most} onChange={setChosen} />
        </PanelRow>
      )}
      {waitlist && left > 0 && (
        <PanelRow role="status">{wording.guests.tooMany(1 + guests)}</PanelRow>
      )}
      <PanelButtons>
        {left === 0 && (
          <Button size="large" variant="contained" disabled>
            {wording.actions.full}
          </Button>
        )}
        <Button size="large" variant="contained" loading={book.busy} onClick={book.run}>
          {waitlist ? wording.line.join : wording.actions.open}
        </Button>
      </PanelButtons>
    </>
  );
}
