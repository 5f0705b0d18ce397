import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { useState, type ComponentType, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { cannotFit, hasConfirmed, isActive, isRequest, isWaiting } from '@domain/bookings/booking';
import { groupStatus, hasStarted, isUpcoming } from '@domain/groups/group';
import type { Language } from '@domain/language/language';
import { requestStage } from '@/entities/group/availability';
import { StatusBadge, type BadgeStatus } from '@/entities/group/status-badge';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Badge } from '@/ui/badge';
import { focusFallback } from '@/ui/keep-focus';
import type { BookedGroup } from './arrange-bookings';
import { answerDue } from './booking-state';
import { LinePosition } from './line-position';
import { waitingAdvice } from './waiting-advice';

/** Asks "Still coming?" of a member who has yet to answer it. */
export type QuestionSlot = ComponentType<BookedGroup & { now: Date; due: Date }>;

interface Props extends BookedGroup {
  Question: QuestionSlot;
  now: Date;
  /** A position costs a read, so only the soonest are looked up unasked. */
  showsPosition: boolean;
}

function statusOf({ booking, group, now }: Props): BadgeStatus {
  const status = groupStatus(group, now);
  if (status === 'done' || status === 'called-off') return status;
  if (booking.status === 'booked' || booking.status === 'cancelled') return status;
  return booking.status === 'waitlisted' ? 'waiting' : booking.status;
}

function Waiting({ booking, group, now, showsPosition }: Props): ReactNode {
  const { t } = useLanguage();
  const [asked, setAsked] = useState(false);
  const advice = waitingAdvice(booking, group, now, t);
  if (cannotFit(booking, group)) {
    return (
      <>
        {t('bookings.line.cannotFit', { places: booking.places, max: group.maxMembers })} {advice}{' '}
        {advice && (
          <Link component={RouterLink} to={paths.group(group.id)}>
            {t('myBookings.changeGuests')}
          </Link>
        )}
      </>
    );
  }
  if (advice) return advice;
  if (showsPosition || asked) return <LinePosition booking={booking} />;
  return (
    <Button size="small" variant="outlined" onClick={() => setAsked(true)}>
      {t('myBookings.showPosition')}
    </Button>
  );
}

function remarkOnRequest({ group, now }: Props, { t, format }: Language): string {
  if (hasStarted(group, now)) return t('bookings.lapsed');
  const moment = format.moment(group.drawAt ?? now, group.timeZone);
  return t(`myBookings.requests.${requestStage(group, now) ?? 'placing'}`, { moment });
}

function remarkOn(props: Props, language: Language): ReactNode {
  const { t } = language;
  const { booking, group, now, Question } = props;
  const status = statusOf(props);
  const due = answerDue(booking, group, now);
  if (due) return <Question booking={booking} group={group} now={now} due={due} />;
  if (status === 'waiting') return <Waiting {...props} />;
  if (isRequest(booking) && !group.calledOff) return remarkOnRequest(props, language);
  if (status === 'released' || status === 'declined' || status === 'lapsed')
    return t(`bookings.${status}`);
  if (status === 'turned-away') return t('myBookings.turnedAway');
  if (status === 'removed') return t('myBookings.removed');
  if (status === 'done' && isWaiting(booking)) return t('myBookings.neverSeated');
  return isUpcoming(group, now) && hasConfirmed(booking, group) && t('bookings.stillComing');
}

/** Where a member stands with one booking, and what it asks of them. */
export function StatusCell(props: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const guests = isActive(props.booking) ? props.booking.places - 1 : 0;
  const remark = remarkOn(props, language);
  return (
    <>
      <StatusBadge status={statusOf(props)} />{' '}
      {props.booking.paidAt && <Badge>{t('bookings.paid')}</Badge>}{' '}
      {guests > 0 && (
        <Typography variant="caption" color="textSecondary" sx={{ display: 'inline-block' }}>
          {t('bookings.guests.plus', { count: guests })}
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
