import type { Booking } from '@domain/bookings/booking';
import { isUpcoming, placesLeft, type Group } from '@domain/groups/group';
import type { Language } from '@domain/language/language';
import type { Translate } from '@domain/language/messages';
import { LIMITS } from '@domain/limits';
import { listOf } from '@/lib/list-of';
import type { Outcome, Verdict } from './api/answer-requests';

export type Party = Pick<Booking, 'userId' | 'userName' | 'places'>;

/** What admitting these parties in this order would come to, for those that get no place. */
export function forecast(
  group: Group,
  parties: Pick<Party, 'places'>[],
  now: Date,
): { waiting: number; refused: number } {
  let free = placesLeft(group);
  let unplaced = 0;
  for (const { places } of parties) {
    if (places <= free) free -= places;
    else unplaced += 1;
  }
  const lineIsOpen = isUpcoming(group, now) && group.drawAt === null;
  const waiting = lineIsOpen ? Math.min(unplaced, LIMITS.waitingParties - group.waitlistCount) : 0;
  return { waiting, refused: unplaced - waiting };
}

/** The same in sentences, which are none if everyone gets a place. */
export function warningOf(group: Group, parties: Party[], now: Date, t: Translate): string {
  const { waiting, refused } = forecast(group, parties, now);
  if (waiting + refused === 0) return '';
  const all = parties.length;
  return [
    t('requests.forecast.free', { count: placesLeft(group) }),
    waiting > 0 && t('requests.forecast.waiting', { count: waiting, all }),
    refused > 0 && t('requests.forecast.refused', { count: refused, all }),
  ]
    .filter(Boolean)
    .join(' ');
}

export interface Report {
  text: string;
  /** Whether every request was answered. */
  complete: boolean;
}

/** What the server says became of the requests, whatever was expected. */
export function reportOf(
  verdict: Verdict,
  outcomes: Outcome[],
  parties: Party[],
  language: Language,
): Report {
  const { t } = language;
  const names = new Map(parties.map(({ userId, userName }) => [userId, userName]));
  const answered = outcomes.filter(({ changed }) => changed);
  const refused = outcomes.filter(({ refusal }) => refusal);
  const counts = {
    declined: verdict === 'decline' ? answered.length : 0,
    booked: answered.filter(({ status }) => status === 'booked').length,
    waitlisted: answered.filter(({ status }) => status === 'waitlisted').length,
    passedOver: outcomes.length - answered.length - refused.length,
  };
  const sentences = (Object.keys(counts) as (keyof typeof counts)[])
    .filter((kind) => counts[kind] > 0)
    .map((kind) => t(`requests.report.${kind}`, { count: counts[kind] }));
  if (refused.length > 0) {
    const who = listOf(
      refused.map(({ userId }) => names.get(userId) ?? ''),
      language,
    );
    sentences.push(t('requests.report.refused', { names: who, count: refused.length }));
  }
  return { text: sentences.join(' '), complete: answered.length === parties.length };
}
