import { hasConfirmed, isActive, isHeld, type Booking } from './booking';
import { groupStatus, type Group } from './group';
import { sameMoment } from './instant';
import type { Meeting, News } from './notice';

/** Whether news for a whole group is for this booking's member. */
export function hears(booking: Booking, news: News, meeting: Meeting): boolean {
  if (!isActive(booking) || isHeld(booking)) return false;
  const booked = booking.status === 'booked';
  switch (news.kind) {
    case 'reminder':
      return booked && booking.bookedAt <= news.dueAt;
    case 'question':
      return booked && booking.bookedAt <= news.askedAt && !hasConfirmed(booking, meeting);
    case 'announcement':
      return booked || news.includeWaiting;
    default:
      return true;
  }
}

/** Whether this is a prompt that goes stale, where other news is a record of what happened. */
export function isPrompt(news: News): boolean {
  return news.kind === 'reminder' || news.kind === 'question';
}

/** Whether a prompt that was held up still makes sense for the group as it is now. */
export function stillApplies(
  news: News,
  meeting: Meeting,
  group: Group | undefined,
  now: Date,
): boolean {
  if (!isPrompt(news)) return true;
  if (!group || groupStatus(group, now) !== 'upcoming') return false;
  if (!sameMoment(group.startsAt, meeting.startsAt)) return false;
  if (news.kind !== 'question') return true;
  return now < news.answerBy && sameMoment(group.question?.askedAt ?? null, news.askedAt);
}
