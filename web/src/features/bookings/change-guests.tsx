import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { isCurrent, type Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useBookingChange } from '@/entities/booking/api/use-booking-change';
import { useLanguage } from '@/locales/use-language';
import { focusFallback } from '@/ui/keep-focus';
import { updateBooking } from './api/update-booking';
import { mostGuests } from './booking-state';
import { GuestsSelect } from './guests-select';

/** Saves only when told to, because a place that is given up goes to the line at once. */
export function ChangeGuests({ group, booking }: { group: Group; booking: Booking }): ReactNode {
  const { t } = useLanguage();
  const present = booking.places - 1;
  const most = mostGuests(group, booking);
  const [choice, setChoice] = useState({ from: present, to: present });
  // A change that arrives, from here or from another tab, ends the choice that was being made.
  if (choice.from !== present) setChoice({ from: present, to: present });
  const guests = Math.min(choice.to, most);

  const save = useBookingChange(booking, {
    send: () => updateBooking(booking, { guests }).then(() => t('bookings.guests.saved')),
    shownBy: (stored) =>
      isCurrent(stored) && stored.places === 1 + guests && t('bookings.guests.saved'),
    failed: () => t('bookings.guests.failed'),
  });

  if (most === 0) return null;
  return (
    <Box sx={{ display: 'flex', flexBasis: '100%', flexWrap: 'wrap', gap: 1, mt: 0.5 }}>
      <GuestsSelect
        {...focusFallback}
        guests={guests}
        most={most}
        onChange={(to) => setChoice({ ...choice, to })}
      />
      {guests !== present && (
        <Button variant="contained" size="small" loading={save.busy} onClick={save.run}>
          {t('bookings.guests.save')}
        </Button>
      )}
    </Box>
  );
}
