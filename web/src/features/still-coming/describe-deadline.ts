import type { Language } from '@domain/language/language';

/** What becomes of a place while "Still coming?" is open. The sweep may be late to close it. */
export function describeDeadline(
  answerBy: Date,
  timeZone: string,
  now: Date,
  { t, format }: Language,
): string {
  return answerBy > now
    ? t('conditions.question.deadline', { moment: format.moment(answerBy, timeZone) })
    : t('bookings.overdue');
}
