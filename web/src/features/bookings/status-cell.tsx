import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { cannotFit, hasConfirmed, isActive } from '@domain/bookings/booking';
import { groupStatus, isUpcoming } from '@domain/groups/group';
import { StatusBadge, type BadgeStatus } from '@/components/group/status-badge';
import { focusFallback } from '@/components/keep-focus';
import { describeDeadline } from '@/lib/describe-deadline';
import { paths } from '@/lib/paths';
import { bookingWording } from '@/wording/bookings';
import { conditionsWording } from '@/wording/conditions';
import { myBookingsWording as wording } from '@/wording/my-bookings';
import type { BookedGroup } from './arrange-bookings';
import { answerDue } from './booking-state';
import { LinePosition } from './line-position';
import { useConfirm } from './use-confirm';
import { waitingAdvice } from './waiting-advice';

interface Props extends BookedGroup {
  now: Date;
  /** A position costs a read, so only the soonest are looked up unasked. */
  showsPosition: boolean;
}

function statusOf({ booking, group, now }: Props): BadgeStatus {
  const status = groupStatus(group, now);
  if (status === 'done' || status === 'called-off') return status;
  if (booking.status === 'released' || booking.status === 'removed') return booking.status;
  return booking.status === 'waitlisted' ? 'waiting' : status;
}

function Question({ booking, group, now, due }: Props & { due: Date }): ReactNode {
  const { title, yes } = conditionsWording.question;
  const confirm = useConfirm(booking, group);
  return (
    <>
      <Typography variant="subtitle2" color="textPrimary">
        {title}
      </Typography>
      {describeDeadline(due, group.timeZone, now)}
      <Box sx={{ mt: 1, whiteSpace: 'nowrap' }}>
        <Button size="small" variant="contained" loading={confirm.busy} onClick={confirm.run}>
          {yes}
        </Button>
      </Box>
    </>
  );
}

function Waiting({ booking, group, now, showsPosition }: Props): ReactNode {
  const [asked, setAsked] = useState(false);
  const advice = waitingAdvice(booking, group, now);
  if (cannotFit(booking, group)) {
    return (
      <>
        {bookingWording.line.cannotFit(booking.places, group.maxMembers)} {advice}{' '}
        {advice && (
          <Link component={RouterLink} to={paths.group(group.id)}>
            {wording.changeGuests}
          </Link>
        )}
      </>
    );
  }
  if (advice) return advice;
  if (showsPosition || asked) return <LinePosition booking={booking} />;
  return (
    <Button size="small" variant="outlined" onClick={() => setAsked(true)}>
      {wording.showPosition}
    </Button>
  );
}

function remarkOn(props: Props): ReactNode {
  const { booking, group, now } = props;
  const status = statusOf(props);
  const due = answerDue(booking, group, now);
  if (due) return <Question {...props} due={due} />;
  if (status === 'waiting') return <Waiting {...props} />;
  if (status === 'released') return bookingWording.released;
  if (status === 'removed') return wording.removed;
  if (status === 'done' && booking.status === 'waitlisted') return wording.neverSeated;
  return isUpcoming(group, now) && hasConfirmed(booking, group) && bookingWording.stillComing;
}

/** Where a member stands with one booking, and what it asks of them. */
export function StatusCell(props: Props): ReactNode {
  const guests = isActive(props.booking) ? props.booking.places - 1 : 0;
  const remark = remarkOn(props);
  return (
    <>
      <StatusBadge status={statusOf(props)} />{' '}
      {guests > 0 && (
        <Typography variant="caption" color="textSecondary" sx={{ display: 'inline-block' }}>
          {bookingWording.guests.plus(guests)}
        </Typography>
      )}
      {remark && (
        <Typography
          variant="caption"
          component="div"
          color="textSecondary"
          tabIndex={-1}
          {...focusFallback}
          sx={{ minWidth: '9.5rem', mt: 0.75 }}
        >
          {remark}
        </Typography>
      )}
    </>
  );
}
