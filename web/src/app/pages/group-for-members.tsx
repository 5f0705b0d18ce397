import type { ReactNode } from 'react';
import { isActive } from '@domain/booking';
import { Announcements } from '@/features/announcements/announcements';
import { ArrivalNote } from '@/features/bookings/arrival-note';
import type { Standing } from '@/features/bookings/booking-state';
import { OwnBooking } from '@/features/bookings/own-booking';

/** The part of the group page for its organiser and for those booked or waiting. */
export function GroupForMembers({ standing, now }: { standing: Standing; now: Date }): ReactNode {
  const { group, booking } = standing;
  return (
    <>
      {isActive(booking) && <OwnBooking group={group} booking={booking} now={now} />}
      <ArrivalNote standing={standing} />
      <Announcements groupId={group.id} waiting={booking?.status === 'waitlisted'} />
    </>
  );
}
