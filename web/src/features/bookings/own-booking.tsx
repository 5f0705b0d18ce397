import Button from '@mui/material/Button';
import { Hourglass, QrCode, Ticket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { cannotFit, hasConfirmed, isWaiting, type Booking } from '@domain/bookings/booking';
import { groupStatus, type Group } from '@domain/groups/group';
import type { Translate } from '@domain/language/messages';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { cancelEffect, canCheckIn } from './booking-state';
import { CancelBookingDialog } from './cancel-booking-dialog';
import { ChangeGuests } from './change-guests';
import { CheckInDialog } from './check-in-dialog';
import { UnverifiedHint } from './unverified-hint';
import { waitingAdvice } from './waiting-advice';

const SMALL = { size: 'small', variant: 'outlined' } as const;

function remark(booking: Booking, group: Group, now: Date, t: Translate): string | null {
  if (isWaiting(booking)) {
    const promise = cannotFit(booking, group)
      ? null
      : t('bookings.line.promise', { places: booking.places });
    return waitingAdvice(booking, group, now, t) ?? promise;
  }
  if (booking.checkedInAt) return t('bookings.checkIn.done');
  return hasConfirmed(booking, group) ? t('bookings.stillComing') : null;
}

interface Props {
  group: Group;
  /** One that holds a place or waits for one. */
  booking: Booking;
  now: Date;
}

/** Tells a member what they have, and lets them change it, show it or give it back. */
export function OwnBooking({ group, booking, now }: Props): ReactNode {
  const { t } = useLanguage();
  const [dialog, setDialog] = useState<'cancel' | 'code' | null>(null);
  const close = () => setDialog(null);
  const unverified = useMember()?.emailVerified === false;
  const waiting = isWaiting(booking);
  const status = groupStatus(group, now);
  const toCome = status === 'upcoming';
  const hasCode = canCheckIn(booking, group, now);
  if (!toCome && status !== 'happening') return null;

  const controls = (
    <>
      {toCome && <ChangeGuests group={group} booking={booking} />}
      {hasCode && (
        <Button {...SMALL} startIcon={<QrCode size={18} />} onClick={() => setDialog('code')}>
          {t('bookings.checkIn.action')}
        </Button>
      )}
      {cancelEffect(booking, group, now) !== 'onRecord' && (
        <Button {...SMALL} onClick={() => setDialog('cancel')}>
          {t(waiting ? 'bookings.leave.action' : 'bookings.cancel.action')}
        </Button>
      )}
      {toCome && unverified && <UnverifiedHint waiting={waiting} />}
    </>
  );
  return (
    <>
      <Callout
        icon={waiting ? Hourglass : Ticket}
        tone={waiting ? 'pending' : 'good'}
        title={
          waiting
            ? t('bookings.line.waiting')
            : t('bookings.holds', { places: booking.places, guests: booking.places - 1 })
        }
        footer={controls}
      >
        {remark(booking, group, now, t)}
      </Callout>
      {dialog === 'cancel' && (
        <CancelBookingDialog group={group} booking={booking} now={now} onClose={close} />
      )}
      {dialog === 'code' && <CheckInDialog group={group} booking={booking} onClose={close} />}
    </>
  );
}
