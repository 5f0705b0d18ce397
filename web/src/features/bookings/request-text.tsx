import type { ReactNode } from 'react';
import { cannotFit } from '@domain/bookings/booking';
import { hasStarted } from '@domain/groups/group';
import { requestStage } from '@/entities/group/availability';
import { useLanguage } from '@/locales/use-language';
import type { BookedGroup } from './arrange-bookings';

/** What a request is for, and what it waits for. */
export function RequestText({ booking, group, now }: BookedGroup & { now: Date }): ReactNode {
  const { t, format } = useLanguage();
  if (hasStarted(group, now)) return t('gettingIn.request.started');

  const { places, bookedAt } = booking;
  // A booking can arrive a moment before its group's counts do.
  const stage = requestStage(group, now) ?? 'placing';
  const drawAt = group.drawAt ?? group.draw?.at ?? bookedAt;
  const late = stage === 'drawing' && bookedAt > drawAt;
  return (
    <>
      {t('gettingIn.request.asked', { places })}{' '}
      {t(`gettingIn.request.${late ? 'late' : stage}`, {
        moment: format.moment(drawAt, group.timeZone),
      })}{' '}
      {cannotFit(booking, group) && (
        <b>{t('bookings.line.cannotFit', { places, max: group.maxMembers })}</b>
      )}
    </>
  );
}
