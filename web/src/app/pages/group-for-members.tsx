import { useEffect, type ReactNode } from 'react';
import { holdsPlace, isActive } from '@domain/bookings/booking';
import { hasEnded, type Access } from '@domain/groups/group';
import { AddGroupCity } from '@/entities/group/add-group-city';
import { AnnouncementList } from '@/features/announcements/announcement-list';
import { ArrivalNote } from '@/features/bookings/arrival-note';
import { allows, type Standing } from '@/features/bookings/booking-state';
import { OwnBooking } from '@/features/bookings/own-booking';
import { AddToCalendar } from '@/features/calendar/add-to-calendar';
import { ShownChoice } from '@/features/going/shown-choice';
import type { Live } from '@/lib/live/use-live';
import { LazyPart, lazySection } from '@/ui/lazy-part';

const JoinOffer = lazySection(
  async () => (await import('@/features/group-page/join-offer')).JoinOffer,
);

const TurnedAway = lazySection(
  async () => (await import('@/features/bookings/turned-away')).TurnedAway,
);

interface Props {
  standing: Standing;
  access: Live<Access>;
  now: Date;
  /** Whether they booked while the page was open. */
  justBooked: boolean;
  onShown: () => void;
}

/** The part of the group page for its organisers, and for those booked, waiting, asking or turned away. */
export function GroupForMembers({ standing, access, now, justBooked, onShown }: Props): ReactNode {
  useEffect(onShown, [onShown]);
  const { group, booking, role } = standing;
  const active = isActive(booking);
  const stillOn = !group.calledOff && !hasEnded(group, now);
  const hasTicket = active && stillOn;
  const manages = allows(standing, 'manage');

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
          shown={<ShownChoice group={group} booking={booking} />}
          justBooked={justBooked}
        />
      ) : (
        <ArrivalNote group={group} access={access} />
      )}
      {booking?.status === 'turned-away' && stillOn && (
        <LazyPart>
          <TurnedAway group={group} booking={booking} />
        </LazyPart>
      )}
      {active && couldJoin && group.clubId && (
        <LazyPart>
          <JoinOffer clubId={group.clubId} role={role} />
        </LazyPart>
      )}
      {allows(standing, 'edit') && <AddGroupCity group={group} />}
      {(active || manages) && (
        <AnnouncementList groupId={group.id} waiting={!holdsPlace(booking) && !manages} />
      )}
    </>
  );
}
