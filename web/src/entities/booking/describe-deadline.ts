import { formatMoment } from '@domain/time/format-english';
import { bookingWording } from '@/wording/bookings';
import { conditionsWording } from '@/wording/conditions';

/** What becomes of a place while "Still coming?" is open. The sweep may be late to close it. */
export function describeDeadline(answerBy: Date, timeZone: string, now: Date): string {
  return answerBy > now
    ? conditionsWording.question.deadline(formatMoment(answerBy, timeZone))
    : bookingWording.overdue;
}
