import { lazy, type ReactNode } from 'react';
import { isActive, isWaiting } from '@domain/bookings/booking';
import { hasEnded, type Access } from '@domain/groups/group';
import { AnnouncementList } from '@/features/announcements/announcement-list';
import { ArrivalNote } from '@/features/bookings/arrival-note';
import { allows, type Standing } from '@/features/bookings/booking-state';
import { OwnBooking } from '@/features/bookings/own-booking';
import { AddToCalendar } from '@/features/calendar/add-to-calendar';
import type { Live } from '@/lib/live/use-live';
import { LazyPart } from '@/ui/lazy-part';

const JoinOffer = lazy(async () => ({
  default: (await import('@/features/group-page/join-offer')).JoinOffer,
}));

interface Props {
  standing: Standing;
  access: Live<Access>;
  now: Date;
  /** Whether they booked while the page was open. */
  justBooked: boolean;
}

/** The part of the group page for its organisers, and for those booked or waiting. */
export function GroupForMembers({ standing, access, now, justBooked }: Props): ReactNode {
  const { group, booking, role } = standing;
  const active = isActive(booking);
  const hasTicket = active && !group.calledOff && !hasEnded(group, now);

  const couldJoin = role === null || role === 'applicant';
  return (
    <>
      {hasTicket ? (
        <OwnBooking
          group={group}
          booking={booking}
          access={access}
          now={now}
          calendar={<AddToCalendar group={group} />}
          justBooked={justBooked}
        />
      ) : (
        <ArrivalNote group={group} access={access} />
      )}
      {active && couldJoin && group.clubId && (
        <LazyPart>
          <JoinOffer clubId={group.clubId} role={role} />
        </LazyPart>
      )}
      <AnnouncementList
        groupId={group.id}
        waiting={isWaiting(booking) && !allows(standing, 'manage')}
      />
    </>
  );
}
