import Box from '@mui/material/Box';
import { useMemo, type ReactNode } from 'react';
import { isActive } from '@domain/bookings/booking';
import { placesLeft } from '@domain/groups/group';
import { watchOwnBooking } from '@/entities/booking/api/watch-own-booking';
import { watchGroupIfOpen } from '@/entities/group/api/watch-group';
import { useLive } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';

const COLOURS = {
  booked: 'success.main',
  waitlisted: 'warning.main',
  requested: 'primary.main',
  full: 'text.primary',
};

/** Where the viewer stands with one date of a series, or else whether it is full. */
export function DateMark({ groupId }: { groupId: string }): ReactNode {
  const { t } = useLanguage();
  const userId = useMember()?.uid;
  const { data: group } = useLive(useMemo(() => watchGroupIfOpen(groupId), [groupId]));
  const { data: booking } = useLive(
    useMemo(() => (userId ? watchOwnBooking({ groupId, userId }) : null), [groupId, userId]),
  );
  const mark = isActive(booking) ? booking.status : group && placesLeft(group) === 0 && 'full';
  if (!mark) return null;
  return (
    <Box component="b" sx={{ display: 'block', color: COLOURS[mark] }}>
      {t(`groupPeople.marks.${mark}`)}
    </Box>
  );
}
