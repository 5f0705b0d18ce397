import Button from '@mui/material/Button';
import { useEffect, useState, type ReactNode } from 'react';
import { isUpcoming, type Access } from '@domain/groups/group';
import { goToTicket, TICKET_ID, TICKET_IN_VIEW } from '@/entities/booking/ticket-anchor';
import type { Live } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import type { BookedGroup } from './arrange-bookings';
import { cancelEffect, ticketKind, wayOut } from './booking-state';
import { CancelBookingDialog } from './cancel-booking-dialog';
import { ChangeGuests } from './change-guests';
import { Ticket } from './ticket';
import { UnverifiedHint } from './unverified-hint';

/** Lets a phone's bar step aside once the ticket is well on the screen. */
function markWhileInView(ticket: HTMLElement): () => void {
  const observer = new IntersectionObserver(
    (entries) => ticket.toggleAttribute(TICKET_IN_VIEW, entries.at(-1)?.isIntersecting),
    { rootMargin: '-120px 0px -160px' },
  );
  observer.observe(ticket);
  return () => observer.disconnect();
}

interface Props extends BookedGroup {
  access: Live<Access>;
  now: Date;
  calendar: ReactNode;
  shown: ReactNode;
  /** Whether they booked while the page was open. */
  justBooked: boolean;
}

/** The ticket on its group's page, where the booking can also be changed or given back. */
export function OwnBooking({ justBooked, ...ticket }: Props): ReactNode {
  const { group, booking, now } = ticket;
  const { t } = useLanguage();
  const [cancelling, setCancelling] = useState(false);
  const unverified = useMember()?.emailVerified === false;
  const toCome = isUpcoming(group, now);

  useEffect(() => {
    if (justBooked) goToTicket();
  }, [justBooked]);

  return (
    <>
      <Ticket {...ticket} card={{ id: TICKET_ID, tabIndex: -1, ref: markWhileInView }}>
        {cancelEffect(booking, group, now) !== 'onRecord' && (
          <Button size="small" variant="outlined" onClick={() => setCancelling(true)}>
            {t(`bookings.${wayOut(booking, group, now)}.action`)}
          </Button>
        )}
        {toCome && <ChangeGuests group={group} booking={booking} />}
        {toCome && unverified && <UnverifiedHint kind={ticketKind(booking)} />}
      </Ticket>
      {cancelling && (
        <CancelBookingDialog
          group={group}
          booking={booking}
          now={now}
          onClose={() => setCancelling(false)}
        />
      )}
    </>
  );
}
